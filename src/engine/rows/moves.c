#include "engine/rows/moves.h"

enum { CELL_BITS = 8, CELL_MASK = (1 << CELL_BITS) - 1, FAVOURITE_PROMISE = 1 << 20 };

static int promise(const ttt_grid *grid, int cell) {
    return 3 * grid_pattern(grid, grid->turn, cell).worth +
           2 * grid_pattern(grid, !grid->turn, cell).worth;
}

void ttt_moves_list(ttt_moves *moves, const ttt_grid *grid, ttt_cells cells, int favourite) {
    int count = 0;
    for (int cell = 0; cells_take(&cells, &cell);)
        moves->ranked[count++] =
            (cell == favourite ? FAVOURITE_PROMISE : promise(grid, cell)) << CELL_BITS | cell;
    moves->count = count;
}

int ttt_moves_take(ttt_moves *moves) {
    int32_t best = 0;
    for (int i = 0; i < moves->count; i++) best = ttt_max(best, moves->ranked[i]);
    int at = 0;
    while (moves->ranked[at] != best) at++;
    moves->ranked[at] = moves->ranked[--moves->count];
    return best & CELL_MASK;
}

int ttt_moves_take_any(ttt_moves *moves) {
    return moves->ranked[--moves->count] & CELL_MASK;
}
