/* Tiles with printed marks. Where marks fall, a frame with holes, and discs. */
#include <math.h>

#include "desktop/view/material.h"
#include "desktop/view/stone.h"

/* In pixels. A smaller disc has no room for a mark on it. */
enum { LEAST_STAMPED_DISC = 16 };

/* In layout units. */
enum { SMALL_TILE = 72 };

static void paint_tile(const Canvas *canvas, Box box, bool miniature) {
    const Theme *theme = canvas->theme;
    double radius = cell_radius(theme, SETTING_ROOMY, box);
    if (theme->outlined) {
        outline_rounded(canvas->cr, box, radius, fmax(1, round(box.w / 70)),
                        miniature && box.w < 20 ? theme->track : theme->inks[INK_MUTED]);
        return;
    }
    bool on_tray = theme->finish == TILES_ROUND;
    /* A miniature lies on a card, which has the colour of a tile. */
    if (miniature && !on_tray) {
        fill_rounded(canvas->cr, box, radius, colour_mix(theme->background, theme->track, 0.4));
        return;
    }
    Colour lip =
        colour_mix(theme->board.ground, on_tray ? theme->board.lines : 0, on_tray ? 0.22 : 0.11);
    double drop = fmin(box.w * 0.045, (on_tray ? 5 : 3) * canvas->unit);
    /* Small tiles lie too close for the page to part them, so their edge goes all round. */
    if (!on_tray && box.w < SMALL_TILE * canvas->unit)
        fill_rounded(canvas->cr, box_inset(box, -1, -1), radius + 1, lip);
    fill_rounded(canvas->cr, (Box){box.x, box.y + drop, box.w, box.h}, radius, lip);
    fill_rounded(canvas->cr, box, radius, theme->surface);
}

static void paint_hole(const Canvas *canvas, Box cell) {
    const Theme *theme = canvas->theme;
    Vector at = box_middle(cell);
    double radius = cell.w * stone_share(SETTING_COLUMN);
    Colour shade = theme->outlined ? theme->inks[INK_MUTED]
                                   : colour_mix(theme->background, theme->board.lines, 0.3);
    fill_disc(canvas->cr, at.x, at.y, radius, shade);
    if (theme->outlined)
        fill_disc(canvas->cr, at.x, at.y, radius - 1, theme->background);
    else
        fill_disc(canvas->cr, at.x, at.y + radius * 0.05, radius * 0.95, theme->background);
}

static void paint_rack(const Canvas *canvas, const Layout *layout) {
    double reach = layout->rim * 0.5,
           radius = layout->side * (canvas->theme->finish == TILES_ROUND ? 0.5 : 0.2);
    Box rack = box_inset(layout_cells(layout), -reach, -reach);
    canvas_surface(canvas, rack, radius, canvas->theme->board.lines);
}

static void board(const Canvas *canvas, const Layout *layout) {
    const Theme *theme = canvas->theme;

    if (theme->finish == TILES_ROUND)
        fill_rounded(canvas->cr, layout->slab, layout->rim + layout->side * 0.3,
                     theme->board.ground);
    if (layout->falls) paint_rack(canvas, layout);
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        Box cell = layout_cell(layout, i % layout->columns, i / layout->columns);
        if (layout->falls)
            paint_hole(canvas, cell);
        else
            paint_tile(canvas, cell, layout->miniature);
    }
}

/* It bears its player's mark, so that the sides differ in more than colour. */
static void paint_disc(const Canvas *canvas, const Mark *disc) {
    const Theme *theme = canvas->theme;
    Vector at = box_middle(disc->square);
    double radius = disc->square.w * stone_share(SETTING_COLUMN) + 0.3;
    Colour colour = theme->marks[disc->seat];
    fill_disc(canvas->cr, at.x, at.y, radius, colour_mix(colour, 0, 0.22));
    fill_disc(canvas->cr, at.x, at.y + radius * 0.05, radius * 0.93, colour);
    Shape shape = shape_of(disc->label);
    if (shape == SHAPE_DISC || disc->square.w < LEAST_STAMPED_DISC) return;
    Box stamp = box_centred(disc->square, radius * 1.65, radius * 1.65);
    stamp.y += radius * 0.04;
    canvas_mark(canvas, shape == SHAPE_RINGED_DISC ? "O" : disc->label, stamp,
                colour_mix(colour, theme->surface, 0.88), 1);
}

static void mark(const Canvas *canvas, const Mark *printed) {
    if (printed->setting == SETTING_COLUMN) {
        paint_disc(canvas, printed);
        return;
    }
    Box square = mark_square(printed);
    double inset = canvas->theme->finish == TILES_ROUND && printed->setting ? square.w * 0.06 : 0;
    canvas_mark(canvas, printed->label, box_inset(square, inset, inset),
                canvas->theme->marks[printed->seat], printed->progress);
}

/* Paper confetti. */
static void speck(cairo_t *cr, int form) {
    if (form)
        cairo_rectangle(cr, -1, -0.5, 2, 1);
    else
        trace_arc(cr, 0, 0, 0.65, 1);
    cairo_fill(cr);
}

const Art TILES_ART = {board, mark, plain_tool, plain_brush, speck};
