/* The players' marks. */
#ifndef TTT_VIEW_MARKS_H
#define TTT_VIEW_MARKS_H

#include "desktop/view/shapes.h"

/* Draws a mark for the square `cell`, as far as `progress` (0 to 1). False if it has no shape. */
bool draw_mark(cairo_t *cr, const char *mark, Box cell, Colour colour, double progress);

/* Draws the program's icon, as assets/tictactoe.svg shows it. */
void draw_logo(cairo_t *cr, double side);

#endif
