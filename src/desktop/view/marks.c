#include "desktop/view/marks.h"

#include <math.h>
#include <string.h>

#include "core/base.h"
#include "theme/palettes.h"

/* The middle of a square, and its side. */
typedef struct {
    double x, y, side;
} Spot;

static Spot spot_of(Box cell) {
    return (Spot){cell.x + cell.w / 2, cell.y + cell.h / 2, cell.w};
}

static double pen_width(Spot spot) {
    return fmax(spot.side * 0.092, fmin(2, spot.side * 0.13));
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

static void draw_disc(cairo_t *cr, Spot spot, Colour colour, double progress) {
    fill_disc(cr, spot.x, spot.y, spot.side * 0.29 * progress, colour);
}

static void draw_ringed_disc(cairo_t *cr, Spot spot, Colour colour, double progress) {
    static const double RADII[] = {0.29, 0.185, 0.125};
    for (int i = 0; i < TTT_COUNT(RADII); i++)
        trace_arc(cr, spot.x, spot.y, spot.side * RADII[i] * progress, 1);
    use_colour(cr, colour);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

/* A regular polygon with round corners, its first corner `turn` of the way round from the top. */
static void draw_polygon(cairo_t *cr, Spot spot, Colour colour, int corners, double turn,
                         double radius) {
    for (int i = 0; i < corners; i++) {
        double angle = FULL_TURN * (turn + (double)i / corners);
        cairo_line_to(cr, spot.x + spot.side * radius * sin(angle),
                      spot.y - spot.side * radius * cos(angle));
    }
    cairo_close_path(cr);
    use_colour(cr, colour);
    cairo_fill_preserve(cr);
    stroke_path(cr, spot.side * radius * 0.3, colour);
}

static void draw_square(cairo_t *cr, Spot spot, Colour colour, double progress) {
    draw_polygon(cr, spot, colour, 4, 0.125, 0.3 * progress);
}

static void draw_triangle(cairo_t *cr, Spot spot, Colour colour, double progress) {
    spot.y += spot.side * 0.065; /* its centre of gravity lies low */
    draw_polygon(cr, spot, colour, 3, 0, 0.3 * progress);
}

static void draw_diamond(cairo_t *cr, Spot spot, Colour colour, double progress) {
    draw_polygon(cr, spot, colour, 4, 0, 0.28 * progress);
}

static const struct {
    const char *mark;
    void (*draw)(cairo_t *cr, Spot spot, Colour colour, double progress);
} SHAPES[SHAPE_NONE] = {
    [SHAPE_NOUGHT] = {"O", draw_nought},   [SHAPE_CROSS] = {"X", draw_cross},
    [SHAPE_DISC] = {"●", draw_disc},       [SHAPE_RINGED_DISC] = {"○", draw_ringed_disc},
    [SHAPE_SQUARE] = {"■", draw_square},   [SHAPE_TRIANGLE] = {"▲", draw_triangle},
    [SHAPE_DIAMOND] = {"◆", draw_diamond},
};

Shape shape_of(const char *mark) {
    int shape = 0;
    while (shape < SHAPE_NONE && strcmp(mark, SHAPES[shape].mark) != 0) shape++;
    return (Shape)shape;
}

bool draw_mark(cairo_t *cr, const char *mark, Box cell, Colour colour, double progress) {
    Shape shape = shape_of(mark);
    if (shape != SHAPE_NONE) SHAPES[shape].draw(cr, spot_of(cell), colour, ease_out(progress));
    return shape != SHAPE_NONE;
}

void draw_forbidden_sign(cairo_t *cr, Box cell, Colour colour) {
    Spot spot = spot_of(cell);
    double radius = spot.side * 0.23, arm = radius * sqrt(0.5);
    trace_arc(cr, spot.x, spot.y, radius, 1);
    cairo_move_to(cr, spot.x - arm, spot.y - arm);
    cairo_line_to(cr, spot.x + arm, spot.y + arm);
    stroke_path(cr, fmax(1, spot.side * 0.07), colour);
}

void draw_logo(cairo_t *cr, double side) {
    const Palette *palette = &PALETTES[0];
    Box tile = box_inset((Box){0, 0, side, side}, side / 16, side / 16);
    fill_rounded(cr, tile, side * 3 / 16, palette->surface);
    tile = box_inset(tile, side / 32, side / 32);
    for (int i = 0; i < 4; i++) {
        int seat = i == 1 || i == 2;
        Box quarter = box_column(box_row(tile, i / 2, 2, -side / 8), i % 2, 2, -side / 8);
        (seat ? draw_cross : draw_nought)(cr, spot_of(quarter), palette->seats[seat], 1);
    }
}
