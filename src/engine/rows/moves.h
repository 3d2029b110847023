/* A list of moves that gives them up most promising first. */
#ifndef TTT_ENGINE_ROWS_MOVES_H
#define TTT_ENGINE_ROWS_MOVES_H

#include "engine/rows/grid.h"

typedef struct {
    int count;
    int32_t ranked[TTT_MAX_CELLS]; /* promise, with the cell in the low bits */
} ttt_moves;

enum { CELL_BITS = 9, CELL_MASK = (1 << CELL_BITS) - 1 };

static_assert((int)TTT_MAX_CELLS <= CELL_MASK, "those bits must hold any cell, or one more");

/* `promise` is at least 0, and under 2^22. */
static inline void moves_add(ttt_moves *moves, int cell, int promise) {
    moves->ranked[moves->count++] = promise << CELL_BITS | cell;
}

static inline int moves_cell(const ttt_moves *moves, int index) {
    return moves->ranked[index] & CELL_MASK;
}

static inline void moves_favour(ttt_moves *moves, int index, int promise) {
    moves->ranked[index] += promise * (1 << CELL_BITS);
}

/* `favourite`, if it is one of `cells`, comes first. */
void ttt_moves_list(ttt_moves *moves, const ttt_grid *grid, ttt_cells cells, int favourite);

/* Removes the best move from a list that is not empty. Most searches want only the first few, so
 * the list is never sorted. */
int ttt_moves_take(ttt_moves *moves);

/* The same, with its promise. */
int ttt_moves_take_rated(ttt_moves *moves, int *promise);

int ttt_moves_most_promise(const ttt_moves *moves);

/* Removes any move, which is quicker. */
int ttt_moves_take_any(ttt_moves *moves);

#endif
