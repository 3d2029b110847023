/* Marks and lines, in whichever material a theme has. */
#include <math.h>

#include "desktop/view/draw.h"
#include "desktop/view/hash.h"
#include "desktop/view/material.h"
#include "desktop/view/sprites.h"
#include "desktop/view/stone.h"

/* How many ways a hand has to draw a mark. */
enum { HANDWRITINGS = 4, DISSOLVING_STRIPES = 15 };

/* It shows on black stones and on white ones. */
enum { SCRIBBLE_ON_STONES = 0xe0362c };

const Art *art_of(const Theme *theme) {
    static const Art *const ARTS[MATERIAL_COUNT] = {
        [MATERIAL_TILES] = &TILES_ART, [MATERIAL_PEN] = &PEN_ART,   [MATERIAL_CHALK] = &CHALK_ART,
        [MATERIAL_NEON] = &NEON_ART,   [MATERIAL_WOOD] = &WOOD_ART,
    };
    return ARTS[theme->material];
}

/* Stripes are rubbed out of it, so that it is not taken for the ghost of the next move. */
static void dissolve(cairo_t *cr, Box square) {
    double pitch = fmax(2, round(square.h / DISSOLVING_STRIPES));
    for (int i = 0; i * pitch < square.h; i++)
        cairo_rectangle(cr, 0, square.y + i * pitch, square.w + 2 * square.x, round(pitch * 0.4));
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
    use_translucent(cr, 0, 0.9);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static void draw_mark_sprite(const Canvas *canvas, const void *subject) {
    const Mark *mark = subject;
    art_of(canvas->theme)->mark(canvas, mark);
    if (mark->dissolving) dissolve(canvas->cr, mark->square);
}

static uint64_t key_of(const Canvas *canvas, const Mark *mark) {
    if (mark->progress < 1) return SPRITE_UNKEPT;
    const int traits[] = {mark->seat, (int)mark->setting, mark->cell, mark->dissolving,
                          canvas->black_seat};
    return hash_text(hash_bytes(HASH_START, traits, sizeof traits), mark->label);
}

static int handwriting_of(const Theme *theme, int cell) {
    bool by_hand = theme->material == MATERIAL_PEN || theme->material == MATERIAL_CHALK;
    return by_hand ? (cell + cell / 7) % HANDWRITINGS : 0;
}

void paint_mark(const Canvas *canvas, Mark mark, double opacity) {
    double shadow = canvas->theme->material == MATERIAL_WOOD ? 0.2 : 0.07;
    double spill = floor(fmin(mark.square.w * shadow + 1, DRAW_OVERHANG * canvas->unit));
    Box box = box_inset(mark.square, -spill, -spill);
    if (marks_are_pieces(canvas->theme, mark.setting)) {
        /* A piece is lowered into place whole. */
        double lowered = ease_out(saturate(mark.progress * 1.6));
        box.y -= floor(spill / 2 * (1 - lowered));
        opacity *= 0.45 + 0.55 * lowered;
        mark.progress = 1;
    }
    mark.square.x = mark.square.y = spill;
    mark.cell = handwriting_of(canvas->theme, mark.cell);
    sprite_paint(canvas, (Sprite){key_of(canvas, &mark), box, draw_mark_sprite, &mark}, opacity);
}

static void trace_capsule(cairo_t *cr, Vector from, Vector to, double radius) {
    double angle = atan2(to.y - from.y, to.x - from.x), quarter = FULL_TURN / 4;
    cairo_new_sub_path(cr);
    cairo_arc(cr, to.x, to.y, radius, angle - quarter, angle + quarter);
    cairo_arc(cr, from.x, from.y, radius, angle + quarter, angle + 3 * quarter);
    cairo_close_path(cr);
}

/* Small stones lie in one band. */
static void paint_band(const Canvas *canvas, EndLine line) {
    double radius =
        line.side * stone_share(line.setting) + fmin(line.side * 0.08, 4 * canvas->unit);
    trace_capsule(canvas->cr, line.from,
                  vector_between(line.from, line.to, ease_out(line.progress)), radius);
    use_translucent(canvas->cr, canvas->theme->band, 0.55);
    cairo_fill_preserve(canvas->cr);
    stroke_path(canvas->cr, fmax(1, fmin(line.side * 0.05, 2.5 * canvas->unit)),
                canvas->theme->band);
}

/* A band as wide as large pieces would cover the board, so they are ringed and strung together. */
static void paint_cord(const Canvas *canvas, EndLine line) {
    double reached = ease_out(line.progress);
    double radius =
        line.side * stone_share(line.setting) + fmax(1, fmin(line.side * 0.075, 7 * canvas->unit));
    Vector end = vector_between(line.from, line.to, reached);
    cairo_move_to(canvas->cr, line.from.x, line.from.y);
    cairo_line_to(canvas->cr, end.x, end.y);
    stroke_path(canvas->cr, line.side * (line.setting == SETTING_ROOMY ? 0.07 : 0.18),
                canvas->theme->band);
    for (int i = 0; i <= (int)(reached * line.steps); i++) {
        Vector at = vector_between(line.from, line.to, (double)i / line.steps);
        fill_disc(canvas->cr, at.x, at.y, radius, canvas->theme->band);
    }
}

/* A line that loses is scribbled out, in nobody's colour. */
static void paint_strike(const Canvas *canvas, EndLine line) {
    const Theme *theme = canvas->theme;
    const Art *art = art_of(theme);
    Tool tool = art->tool(theme);
    double past = 0.36 * line.side / hypot(line.to.x - line.from.x, line.to.y - line.from.y);
    Vector from = vector_between(line.from, line.to, -past);
    Vector to = vector_between(line.from, line.to, 1 + past);
    Sketch sketch;
    sketch_begin(&sketch, tool.hand);
    if (line.losing)
        sketch_zigzag(&sketch, from, to, line.side * 0.11);
    else
        sketch_line(&sketch, from, to, line.side);
    sketch_cut(&sketch, ease_out(line.progress));

    Colour colour = theme->outlined ? theme->inks[INK_TEXT] : theme->marks[line.seat];
    double width = fmax(line.side * fmin(tool.mark_width, 0.055), fmin(2.5, line.side * 0.1));
    Colour scribble =
        theme->material == MATERIAL_WOOD ? SCRIBBLE_ON_STONES : theme->inks[INK_MUTED];
    Brush brush = line.losing ? art->brush(theme, scribble, fmax(1, width * 0.6))
                              : art->brush(theme, colour, width);
    brush.glow = fmin(brush.glow, fmin(line.side * 0.1, 20 * canvas->unit));
    brush_paint(canvas->cr, brush, &sketch);
}

bool end_line_lies_under(const Theme *theme, EndLine line) {
    return marks_are_pieces(theme, line.setting) && !line.losing;
}

void paint_end_line(const Canvas *canvas, EndLine line) {
    if (line.progress == 0) return;
    if (!end_line_lies_under(canvas->theme, line))
        paint_strike(canvas, line);
    else if (line.setting == SETTING_CROWDED)
        paint_band(canvas, line);
    else
        paint_cord(canvas, line);
}
