#include "desktop/view/shapes.h"

#include <math.h>
#include <stddef.h>

Vector box_middle(Box box) {
    return (Vector){box.x + box.w / 2, box.y + box.h / 2};
}

Vector vector_between(Vector from, Vector to, double share) {
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void use_translucent(cairo_t *cr, Colour colour, double opacity) {
    cairo_set_source_rgba(cr, colour_channel(colour, 0), colour_channel(colour, 1),
                          colour_channel(colour, 2), opacity);
}

void use_colour(cairo_t *cr, Colour colour) {
    use_translucent(cr, colour, 1);
}

void trace_rounded(cairo_t *cr, Box box, double radius) {
    radius = fmax(0, fmin(radius, fmin(box.w, box.h) / 2));
    Box centres = box_inset(box, radius, radius);
    double quarter = FULL_TURN / 4;
    cairo_new_sub_path(cr);
    cairo_arc(cr, centres.x + centres.w, centres.y + centres.h, radius, 0, quarter);
    cairo_arc(cr, centres.x, centres.y + centres.h, radius, quarter, 2 * quarter);
    cairo_arc(cr, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
    cairo_arc(cr, centres.x + centres.w, centres.y, radius, 3 * quarter, FULL_TURN);
    cairo_close_path(cr);
}

void tint_rounded(cairo_t *cr, Box box, double radius, Colour colour, double opacity) {
    trace_rounded(cr, box, radius);
    use_translucent(cr, colour, opacity);
    cairo_fill(cr);
}

void fill_rounded(cairo_t *cr, Box box, double radius, Colour colour) {
    tint_rounded(cr, box, radius, colour, 1);
}

void outline_rounded(cairo_t *cr, Box box, double radius, double width, Colour colour) {
    trace_rounded(cr, box_inset(box, width / 2, width / 2), radius - width / 2);
    stroke_path(cr, width, colour);
}

void outline_dashed(cairo_t *cr, Box box, double radius, double width, Colour colour) {
    cairo_set_dash(cr, (const double[]){1.6 * width, 2.4 * width}, 2, 0);
    outline_rounded(cr, box, radius, width, colour);
    cairo_set_dash(cr, NULL, 0, 0);
}

void fill_disc(cairo_t *cr, double x, double y, double radius, Colour colour) {
    trace_arc(cr, x, y, radius, 1);
    use_colour(cr, colour);
    cairo_fill(cr);
}

void stroke_path(cairo_t *cr, double width, Colour colour) {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width);
    use_colour(cr, colour);
    cairo_stroke(cr);
}

void trace_arc(cairo_t *cr, double x, double y, double radius, double share) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
}

double ease_out(double progress) {
    return 1 - (1 - progress) * (1 - progress);
}
