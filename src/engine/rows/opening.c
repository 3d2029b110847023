#include "engine/rows/opening.h"

/* Keeps a reply from following the first mark out to the edge. */
static int inland(int at, int length, int k) {
    int margin = ttt_min(k - 1, (length - 1) / 2);
    return ttt_clamp(at, margin, length - 1 - margin);
}

ttt_cells ttt_opening_moves(const ttt_position *position, ttt_cells moves) {
    if (position->count > 1) return moves;
    ttt_board board = position->board;
    int column = board.width / 2, row = board.height / 2;
    if (position->count == 1) {
        column = inland(position->last % board.width, board.width, board.k);
        row = inland(position->last / board.width, board.height, board.k);
    }
    ttt_cells near = {0};
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++) cells_add(&near, y * board.width + x);
    near = cells_both(near, moves);
    return cells_any(near) ? near : moves;
}
