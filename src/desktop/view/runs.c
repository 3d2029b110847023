#include "desktop/view/runs.h"

#include <hb.h>
#include <string.h>
#include <utf8proc.h>

#include "core/format.h"

enum { MOST_RUNS = 80, RUN_SIZE = 1024 };

typedef struct {
    const char *start;
    Face *face;
    int length;
    hb_script_t script;
} Run;

/* Reads a character and returns its length. A byte that is not UTF-8 reads as U+FFFD. */
static int read_code(const char *text, uint32_t *code) {
    int32_t read = 0;
    int length = (int)utf8proc_iterate((const uint8_t *)text, strnlen(text, 4), &read);
    *code = length > 0 ? (uint32_t)read : 0xfffd;
    return ttt_max(length, 1);
}

static hb_script_t script_of(uint32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code);
}

static bool is_leftward(hb_script_t script) {
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

static hb_script_t next_own_script(const char *text) {
    for (uint32_t code; *text;) {
        text += read_code(text, &code);
        if (script_of(code) != HB_SCRIPT_COMMON) return script_of(code);
    }
    return HB_SCRIPT_LATIN;
}

/* Spaces, digits and punctuation have no script. Between two right-to-left words they go with
 * those words, though digits keep their own order; anywhere else they run left to right. */
static hb_script_t script_in_context(const char *text, uint32_t code, const Run *run) {
    hb_script_t script = script_of(code);
    if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED) return script;
    if (!run) return HB_SCRIPT_LATIN;
    if (script == HB_SCRIPT_INHERITED || !is_leftward(run->script)) return run->script;
    bool digit = code >= '0' && code <= '9';
    return !digit && is_leftward(next_own_script(text)) ? run->script : HB_SCRIPT_LATIN;
}

static int split(Fonts *fonts, const char *text, Weight weight, Run runs[MOST_RUNS]) {
    int count = 0;
    for (uint32_t code; *text;) {
        int length = read_code(text, &code);
        Run *run = count > 0 ? &runs[count - 1] : NULL;
        hb_script_t script = script_in_context(text, code, run);
        bool attached = run && script_of(code) == HB_SCRIPT_INHERITED;
        Face *face = attached ? run->face : fonts_face_for(fonts, weight, code);
        if (run && ((run->face == face && run->script == script) || count == MOST_RUNS))
            run->length += length;
        else
            runs[count++] = (Run){text, face, length, script};
        text += length;
    }
    return count;
}

/* Puts each stretch of right-to-left runs in the order in which they are seen. */
static void reorder(Run *runs, int count) {
    for (int start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && is_leftward(runs[end].script);) end++;
        for (int a = start, b = end - 1; a < b; a++, b--) {
            Run kept = runs[a];
            runs[a] = runs[b];
            runs[b] = kept;
        }
    }
}

static void set_shaping(TTF_Font *font, hb_script_t script) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    char tag[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(script), tag);
    TTF_SetFontScriptName(font, tag);
    TTF_SetFontDirection(font, is_leftward(script) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    (void)font;
    TTF_SetScript((int)script);
    TTF_SetDirection(is_leftward(script) ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
#endif
}

/* White on black in SDL_ttf's shaded mode gives one byte of coverage a pixel. */
static void stamp(cairo_surface_t *mask, TTF_Font *font, const char *text, Point at) {
    SDL_Surface *glyphs = TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255},
                                                (SDL_Color){0, 0, 0, 255});
    if (!glyphs) return;
    cairo_surface_t *run = cairo_image_surface_create_for_data(glyphs->pixels, CAIRO_FORMAT_A8,
                                                               glyphs->w, glyphs->h, glyphs->pitch);
    cairo_t *cr = cairo_create(mask);
    cairo_set_source_surface(cr, run, at.x, at.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(run);
    SDL_FreeSurface(glyphs);
}

int runs_baseline(int size) {
    return size * 13 / 10;
}

int runs_set(Fonts *fonts, const char *text, Weight weight, int size, cairo_surface_t *mask) {
    Run runs[MOST_RUNS];
    int count = split(fonts, text, weight, runs), x = 0;
    reorder(runs, count);
    for (const Run *run = runs; run < runs + count; run++) {
        char part[RUN_SIZE];
        ttt_format(part, sizeof part, "%.*s", run->length, run->start);
        TTF_Font *font = face_font(run->face, size);
        set_shaping(font, run->script);
        int width = 0;
        TTF_SizeUTF8(font, part, &width, NULL);
        if (mask) stamp(mask, font, part, (Point){x, runs_baseline(size) - TTF_FontAscent(font)});
        x += width;
    }
    return x;
}
