#include "engine/rows/moves.h"

enum { FAVOURITE_PROMISE = 1 << 20 };

static int promise_of(const ttt_grid *grid, int cell) {
    return 3 * grid_pattern(grid, grid->turn, cell).worth +
           2 * grid_pattern(grid, !grid->turn, cell).worth;
}

void ttt_moves_list(ttt_moves *moves, const ttt_grid *grid, ttt_cells cells, int favourite) {
    moves->count = 0;
    for (int cell = 0; cells_take(&cells, &cell);)
        moves_add(moves, cell, cell == favourite ? FAVOURITE_PROMISE : promise_of(grid, cell));
}

static int32_t highest(const ttt_moves *moves) {
    int32_t best = 0;
    for (int i = 0; i < moves->count; i++) best = ttt_max(best, moves->ranked[i]);
    return best;
}

int ttt_moves_most_promise(const ttt_moves *moves) {
    return highest(moves) >> CELL_BITS;
}

int ttt_moves_take_rated(ttt_moves *moves, int *promise) {
    int32_t best = highest(moves);
    int at = 0;
    while (moves->ranked[at] != best) at++;
    moves->ranked[at] = moves->ranked[--moves->count];
    *promise = best >> CELL_BITS;
    return best & CELL_MASK;
}

int ttt_moves_take(ttt_moves *moves) {
    int promise = 0;
    return ttt_moves_take_rated(moves, &promise);
}

int ttt_moves_take_any(ttt_moves *moves) {
    return moves->ranked[--moves->count] & CELL_MASK;
}
