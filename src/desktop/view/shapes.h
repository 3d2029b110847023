/* Small steps of drawing with cairo. All lengths are in pixels. */
#ifndef TTT_VIEW_SHAPES_H
#define TTT_VIEW_SHAPES_H

#include <cairo.h>

#include "desktop/ui/geometry.h"
#include "theme/colour.h"

#define FULL_TURN 6.283185307179586

typedef struct {
    double x, y;
} Vector;

Vector box_middle(Box box);
Vector vector_between(Vector from, Vector to, double share);

void use_colour(cairo_t *cr, Colour colour);
void use_translucent(cairo_t *cr, Colour colour, double opacity);
void trace_rounded(cairo_t *cr, Box box, double radius);
void fill_rounded(cairo_t *cr, Box box, double radius, Colour colour);
void tint_rounded(cairo_t *cr, Box box, double radius, Colour colour, double opacity);

/* The stroke lies inside `box`. */
void outline_rounded(cairo_t *cr, Box box, double radius, double width, Colour colour);

void outline_dashed(cairo_t *cr, Box box, double radius, double width, Colour colour);

void fill_disc(cairo_t *cr, double x, double y, double radius, Colour colour);

/* Strokes the current path with round ends and corners. */
void stroke_path(cairo_t *cr, double width, Colour colour);

/* Adds a share of a circle to the path, clockwise from the top. */
void trace_arc(cairo_t *cr, double x, double y, double radius, double share);

/* `value`, held between 0 and 1. */
static inline double saturate(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Progress that starts quickly and comes to rest. */
double ease_out(double progress);

#endif
