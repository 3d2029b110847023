/* The board as widgets: its cells and winning lines. */
#ifndef TTT_APP_BOARD_WIDGETS_H
#define TTT_APP_BOARD_WIDGETS_H

#include "desktop/app/app.h"
#include "desktop/ui/screen.h"

/* Adds the largest board that fits in the middle of `room`. */
void add_board(Screen *screen, const App *app, Box room);

#endif
