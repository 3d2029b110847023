#include "desktop/view/marks.h"

#include <math.h>
#include <string.h>

#include "theme/palettes.h"

/* The middle of a square, and its side. */
typedef struct {
    double x, y, side;
} Spot;

static double pen_width(Spot spot) {
    return fmax(spot.side * 0.092, 2);
}

static void draw_nought(cairo_t *cr, Spot spot, Colour colour, double progress) {
    trace_arc(cr, spot.x, spot.y, spot.side * 0.26, progress);
    stroke_path(cr, pen_width(spot), colour);
}

static void draw_cross(cairo_t *cr, Spot spot, Colour colour, double progress) {
    double arm = spot.side * 0.232;
    for (int stroke = 0; stroke < 2 && progress * 2 >= stroke; stroke++) {
        double across = stroke == 0 ? arm : -arm, length = 2 * fmin(progress * 2 - stroke, 1);
        cairo_move_to(cr, spot.x - across, spot.y - arm);
        cairo_rel_line_to(cr, across * length, arm * length);
    }
    stroke_path(cr, pen_width(spot), colour);
}

void draw_mark(cairo_t *cr, const char *mark, Box cell, Colour colour, double progress) {
    Spot spot = {cell.x + cell.w / 2, cell.y + cell.h / 2, cell.w};
    (strcmp(mark, "O") == 0 ? draw_nought : draw_cross)(cr, spot, colour, ease_out(progress));
}

void draw_logo(cairo_t *cr, double side) {
    const Palette *palette = &PALETTES[0];
    Box tile = box_inset((Box){0, 0, side, side}, side / 16, side / 16);
    fill_rounded(cr, tile, side * 3 / 16, palette->surface);
    tile = box_inset(tile, side / 32, side / 32);
    for (int i = 0; i < 4; i++) {
        int seat = i == 1 || i == 2;
        Box quarter = box_column(box_row(tile, i / 2, 2, -side / 8), i % 2, 2, -side / 8);
        draw_mark(cr, seat ? "X" : "O", quarter, palette->seats[seat], 1);
    }
}
