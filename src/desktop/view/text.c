#include "desktop/view/text.h"

#include <math.h>
#include <stdlib.h>

#include "core/format.h"
#include "desktop/view/hash.h"
#include "desktop/view/runs.h"

enum { CACHED_LINES = 512, PLACES_A_LINE = 4, LONGEST_CUT_LINE = 1024 };

/* Half the height of a capital letter, in ems: lines are centred on their capitals. */
static const double HALF_CAPITAL = 0.36;

typedef struct {
    uint64_t key, used;
    int width;
    cairo_surface_t *mask; /* made when the line is first drawn */
} Line;

struct Typesetter {
    Fonts *fonts;
    uint64_t uses;
    Line lines[CACHED_LINES];
};

Typesetter *typesetter_open(void) {
    Typesetter *typesetter = calloc(1, sizeof *typesetter);
    if (!typesetter) return NULL;
    typesetter->fonts = fonts_open();
    if (typesetter->fonts) return typesetter;
    free(typesetter);
    return NULL;
}

void typesetter_close(Typesetter *typesetter) {
    if (!typesetter) return;
    for (int i = 0; i < CACHED_LINES; i++) cairo_surface_destroy(typesetter->lines[i].mask);
    fonts_close(typesetter->fonts);
    free(typesetter);
}

/* The line with this key, or else the stalest of the few in whose place it may go. */
static Line *place_for(Typesetter *typesetter, uint64_t key) {
    Line *stalest = NULL;
    for (int i = 0; i < PLACES_A_LINE; i++) {
        Line *line = &typesetter->lines[((key >> 20) + i) % CACHED_LINES];
        if (line->key == key) return line;
        if (!stalest || line->used < stalest->used) stalest = line;
    }
    return stalest;
}

/* Valid until the next call, which may take its place in the cache. */
static Line *measured_line(Typesetter *typesetter, const char *text, TextStyle style) {
    const int font_key[] = {style.size, (int)style.weight};
    uint64_t key = hash_text(hash_bytes(HASH_START, font_key, sizeof font_key), text);
    Line *line = place_for(typesetter, key);
    if (line->key != key) {
        cairo_surface_destroy(line->mask);
        *line = (Line){.key = key,
                       .width = runs_set(typesetter->fonts, text, style.weight, style.size, NULL)};
    }
    line->used = ++typesetter->uses;
    return line;
}

int text_width(Typesetter *typesetter, const char *text, TextStyle style) {
    return measured_line(typesetter, text, style)->width;
}

int text_caret(Typesetter *typesetter, const char *text, int offset, TextStyle style) {
    return runs_caret(typesetter->fonts, text, style.weight, style.size, offset);
}

int text_least_size(TextStyle style) {
    return style.keeps_size ? style.size * 9 / 10 : (style.size * 3 + 3) / 4;
}

static void draw_line(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                      TextStyle style) {
    Line *line = measured_line(typesetter, text, style);
    if (!line->mask) {
        line->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, line->width, 2 * style.size);
        runs_set(typesetter->fonts, text, style.weight, style.size, line->mask);
    }
    double left = box.x + (box.w - line->width) * (int)style.align / ALIGN_RIGHT;
    double baseline = box.y + box.h / 2 + style.size * HALF_CAPITAL;
    use_colour(cr, style.colour);
    cairo_mask_surface(cr, line->mask, round(left), round(baseline) - runs_baseline(style.size));
}

static void draw_cut_short(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                           TextStyle style) {
    static const char ELLIPSIS[] = "…";
    char cut[LONGEST_CUT_LINE + sizeof ELLIPSIS];
    size_t length = strlen(ttt_copy(cut, LONGEST_CUT_LINE, text));
    do {
        length = ttt_utf8_previous(cut, length);
        memcpy(cut + length, ELLIPSIS, sizeof ELLIPSIS);
    } while (length > 0 && text_width(typesetter, cut, style) > box.w);
    draw_line(typesetter, cr, cut, box, style);
}

bool text_draw(Typesetter *typesetter, cairo_t *cr, const char *text, Box box, TextStyle style) {
    if (!*text) return true;
    for (int least = text_least_size(style); text_width(typesetter, text, style) > box.w;) {
        if (style.size <= least) {
            draw_cut_short(typesetter, cr, text, box, style);
            return false;
        }
        style.size--;
    }
    draw_line(typesetter, cr, text, box, style);
    return true;
}
