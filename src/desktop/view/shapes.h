/* Small steps of drawing with cairo. All lengths are in pixels. */
#ifndef TTT_VIEW_SHAPES_H
#define TTT_VIEW_SHAPES_H

#include <cairo.h>

#include "desktop/ui/geometry.h"
#include "theme/colour.h"

#define FULL_TURN 6.283185307179586

void use_colour(cairo_t *cr, Colour colour);
void use_translucent(cairo_t *cr, Colour colour, double opacity);
void trace_rounded(cairo_t *cr, Box box, double radius);
void fill_rounded(cairo_t *cr, Box box, double radius, Colour colour);

/* The stroke lies inside `box`. */
void outline_rounded(cairo_t *cr, Box box, double radius, double width, Colour colour);

void fill_disc(cairo_t *cr, double x, double y, double radius, Colour colour);

/* Strokes the current path with round ends and corners. */
void stroke_path(cairo_t *cr, double width, Colour colour);

/* Adds a share of a circle to the path, clockwise from the top. */
void trace_arc(cairo_t *cr, double x, double y, double radius, double share);

/* Progress that starts quickly and comes to rest. */
double ease_out(double progress);

#endif
