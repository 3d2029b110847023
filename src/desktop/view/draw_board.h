/* A board, and what lies across several of its cells. */
#ifndef TTT_VIEW_DRAW_BOARD_H
#define TTT_VIEW_DRAW_BOARD_H

#include "desktop/view/canvas.h"

Drawer draw_board, draw_plaque, draw_frame, draw_winning_line;

/* The part of a widget that lies on the board, under every mark. Most have none. */
void draw_underlay(const Canvas *canvas, const Figure *figure);

#endif
