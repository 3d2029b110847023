/* Text in a bubble: tips and notices. */
#ifndef TTT_VIEW_DRAW_BUBBLE_H
#define TTT_VIEW_DRAW_BUBBLE_H

#include "desktop/view/canvas.h"

Drawer draw_notice;

/* The size of a bubble around `text`, no wider than `most`. */
Size bubble_size(const Canvas *canvas, const char *text, double most);

/* A bubble with a tail that points down at `tail_x`. */
void draw_tip(const Canvas *canvas, const char *text, Box box, double tail_x);

#endif
