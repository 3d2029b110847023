/* How the parts of a board look. */
#ifndef TTT_VIEW_DRAW_BOARD_H
#define TTT_VIEW_DRAW_BOARD_H

#include "desktop/view/canvas.h"

Drawer draw_cell, draw_lone_mark, draw_plaque, draw_frame, draw_winning_line, draw_picture;

#endif
