/* Ink, chalk or light along a sketch. Each pixel is shaded by its distance from the nearest piece.
 */
#ifndef TTT_VIEW_BRUSH_H
#define TTT_VIEW_BRUSH_H

#include "desktop/view/sketch.h"

/* Lengths are in pixels, and the rest runs from 0 to 1. */
typedef struct {
    Colour colour;
    double width;
    double faintness;
    double grain; /* how much the surface's tooth shows through and frays the edge */
    double glow;  /* how far light spreads beyond the edge */
    double heat;  /* how white its middle is */
    double split; /* if not 0, it makes two strokes, each this far from the sketch */
} Brush;

void brush_paint(cairo_t *cr, Brush brush, const Sketch *sketch);

#endif
