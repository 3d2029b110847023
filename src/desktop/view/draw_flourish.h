/* The specks that fly over a board as its game ends. Nothing is left once they have gone. */
#ifndef TTT_VIEW_DRAW_FLOURISH_H
#define TTT_VIEW_DRAW_FLOURISH_H

#include "desktop/view/canvas.h"

Drawer draw_flourish;

#endif
