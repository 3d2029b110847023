/* The latest moves of a game, in the side panel. */
#ifndef TTT_PAGES_GAME_MOVES_H
#define TTT_PAGES_GAME_MOVES_H

#include "desktop/widgets/board.h"

/* Shows as many as fit: by name, or as pictures if the board has no coordinates. */
void add_moves(Screen *screen, const BoardView *board, Box room);

#endif
