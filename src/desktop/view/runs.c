#include "desktop/view/runs.h"

#include <hb.h>

#include "core/format.h"
#include "desktop/view/bidi.h"

enum { MOST_RUNS = 80, RUN_SIZE = 1024 };

typedef struct {
    const char *start;
    Face *face;
    int length;
    hb_script_t script;
    int level;
} Run;

static hb_script_t script_of(uint32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code);
}

static bool is_leftward(const Run *run) {
    return run->level % 2;
}

/* Spaces, digits and punctuation have no script. They take that of the run which they can join. */
static Run run_at(Fonts *fonts, Weight weight, uint32_t code, int level, const Run *before) {
    Run run = {.script = script_of(code), .level = level};
    bool joins = before && before->level == level, attached = run.script == HB_SCRIPT_INHERITED;
    if (attached || run.script == HB_SCRIPT_COMMON)
        run.script = joins ? before->script : HB_SCRIPT_LATIN;
    run.face = joins && attached ? before->face : fonts_face_for(fonts, weight, code);
    return run;
}

static bool are_alike(const Run *a, const Run *b) {
    return a->face == b->face && a->script == b->script && a->level == b->level;
}

static void reverse(Run *first, Run *last) {
    for (; first < last; first++, last--) {
        Run kept = *first;
        *first = *last;
        *last = kept;
    }
}

/* Rule L2 of the bidirectional algorithm: each level reverses the stretches at or above it. */
static void reorder(Run *runs, int count) {
    int highest = 0;
    for (int i = 0; i < count; i++) highest = ttt_max(highest, runs[i].level);
    for (int level = highest; level > 0; level--)
        for (int start = 0, end = 0; start < count; start = end + 1) {
            for (end = start; end < count && runs[end].level >= level;) end++;
            if (end > start) reverse(&runs[start], &runs[end - 1]);
        }
}

/* Gives the runs from left to right. */
static int split(Fonts *fonts, const char *text, Weight weight, Run runs[MOST_RUNS]) {
    BidiLine line;
    bidi_read(&line, text);
    int count = 0;
    for (int i = 0; i < line.count; i++) {
        Run *before = count > 0 ? &runs[count - 1] : NULL;
        Run run = run_at(fonts, weight, line.codes[i], line.levels[i], before);
        run.start = text + line.offsets[i];
        run.length = line.offsets[i + 1] - line.offsets[i];
        if (before && (are_alike(before, &run) || count == MOST_RUNS))
            before->length += run.length;
        else
            runs[count++] = run;
    }
    reorder(runs, count);
    return count;
}

static void set_shaping(TTF_Font *font, const Run *run) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    char tag[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(run->script), tag);
    TTF_SetFontScriptName(font, tag);
    TTF_SetFontDirection(font, is_leftward(run) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    (void)font;
    TTF_SetScript((int)run->script);
    TTF_SetDirection(is_leftward(run) ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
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

/* Readies the run's font, copies its first `length` bytes to `part`, and returns their width. */
static int measure(const Run *run, int length, int size, char part[RUN_SIZE]) {
    TTF_Font *font = face_font(run->face, size);
    set_shaping(font, run);
    int width = 0;
    TTF_SizeUTF8(font, ttt_format(part, RUN_SIZE, "%.*s", length, run->start), &width, NULL);
    return width;
}

int runs_set(Fonts *fonts, const char *text, Weight weight, int size, cairo_surface_t *mask) {
    Run runs[MOST_RUNS];
    int count = split(fonts, text, weight, runs), x = 0;
    for (const Run *run = runs; run < runs + count; run++) {
        char part[RUN_SIZE];
        int width = measure(run, run->length, size, part);
        TTF_Font *font = face_font(run->face, size);
        if (mask) stamp(mask, font, part, (Point){x, runs_baseline(size) - TTF_FontAscent(font)});
        x += width;
    }
    return x;
}

int runs_caret(Fonts *fonts, const char *text, Weight weight, int size, int offset) {
    Run runs[MOST_RUNS];
    int count = split(fonts, text, weight, runs), x = 0;
    const char *followed = text + ttt_max(offset - 1, 0);
    for (const Run *run = runs; run < runs + count; run++) {
        char part[RUN_SIZE];
        int width = measure(run, run->length, size, part);
        if (followed >= run->start && followed < run->start + run->length) {
            int before = measure(run, (int)(text + offset - run->start), size, part);
            return x + (is_leftward(run) ? width - before : before);
        }
        x += width;
    }
    return x;
}
