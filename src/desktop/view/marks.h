/* The players' marks. */
#ifndef TTT_VIEW_MARKS_H
#define TTT_VIEW_MARKS_H

#include "desktop/view/shapes.h"

typedef enum {
    SHAPE_NOUGHT,
    SHAPE_CROSS,
    SHAPE_DISC,
    SHAPE_RINGED_DISC, /* the second disc, told from the first by a ring cut in it */
    SHAPE_SQUARE,
    SHAPE_TRIANGLE,
    SHAPE_DIAMOND,
    SHAPE_NONE, /* any other character */
} Shape;

Shape shape_of(const char *mark);

/* Draws a mark for the square `cell`, as far as `progress` (0 to 1). False if it has no shape. */
bool draw_mark(cairo_t *cr, const char *mark, Box cell, Colour colour, double progress);

/* A small ring with a stroke through it, as on a road sign, which is like no mark. */
void draw_forbidden_sign(cairo_t *cr, Box cell, Colour colour);

/* Draws the program's icon, as assets/tictactoe.svg shows it. */
void draw_logo(cairo_t *cr, double side);

#endif
