/* What the project's own code knows of boards, beyond the public header. */
#ifndef TTT_CORE_BOARD_H
#define TTT_CORE_BOARD_H

#include "core/base.h"
#include "ttt/board.h"

enum {
    TTT_MIN_SIDE = 3,
    TTT_MAX_SIDE = 15,
    TTT_MIN_K = 3,
    TTT_MAX_K = 6,
    TTT_MAX_CELLS = TTT_MAX_SIDE * TTT_MAX_SIDE,
    TTT_NO_CELL = -1,
};

int ttt_board_cells(ttt_board board);
bool ttt_board_contains(ttt_board board, int column, int row);

/* The longest winning line that a board of this size may ask for. */
int ttt_board_max_k(int width, int height);

#endif
