/* A list of moves that gives them up most promising first. */
#ifndef TTT_ENGINE_ROWS_MOVES_H
#define TTT_ENGINE_ROWS_MOVES_H

#include "engine/rows/grid.h"

typedef struct {
    int count;
    int32_t ranked[TTT_MAX_CELLS]; /* promise, with the cell in the low byte */
} ttt_moves;

/* `favourite`, if it is one of `cells`, comes first. */
void ttt_moves_list(ttt_moves *moves, const ttt_grid *grid, ttt_cells cells, int favourite);

/* Removes the best move from a list that is not empty. Most searches want only the first few, so
 * the list is never sorted. */
int ttt_moves_take(ttt_moves *moves);

/* The same for any move, which is quicker. */
int ttt_moves_take_any(ttt_moves *moves);

#endif
