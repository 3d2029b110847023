#include "desktop/widgets/board_keys.h"

#include "desktop/widgets/board_grid.h"

/* From 0, for the keys 1 to 9 of either kind; otherwise -1. */
static int digit_index(int code) {
    if (code >= '1' && code <= '9') return code - '1';
    return code >= KEY_PAD_1 && code <= KEY_PAD_9 ? code - KEY_PAD_1 : -1;
}

bool digits_play_columns(ttt_board board) {
    return ttt_board_marks_fall(board) && board.width <= 9;
}

/* The digits count from a1. The keypad goes by where a square is seen, with its 1 at the bottom. */
int cell_for_key(const ttt_position *position, bool rows_from_bottom, int code) {
    ttt_board board = position->board;
    int index = digit_index(code);
    if (index < 0) return TTT_NO_CELL;
    if (digits_play_columns(board))
        return index < board.width ? ttt_position_landing(position, index) : TTT_NO_CELL;
    if (!ttt_board_is_numbered(board)) return TTT_NO_CELL;
    bool flipped = grid_is_flipped(board, rows_from_bottom);
    return grid_cell_seen(board, code >= KEY_PAD_1 && !flipped, index);
}
