/* The levels below Best, which err by not seeing far enough. */
#ifndef TTT_ENGINE_ROWS_CASUAL_H
#define TTT_ENGINE_ROWS_CASUAL_H

#include "engine/rows/search.h"

/* For Easy, Medium or Hard, in an open position where the side to move cannot win at once. */
int ttt_casual_move(const ttt_grid *grid, ttt_level level, ttt_random *random, ttt_effort *effort);

#endif
