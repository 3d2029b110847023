/* What must be asked of a board's variant. */
#include "core/variant.h"

bool ttt_board_is_numbered(ttt_board board) {
    return board.width == 3 && board.height == 3 && !ttt_board_marks_fall(board);
}

bool ttt_board_marks_fall(ttt_board board) {
    return ttt_variant_of(board.kind)->marks_fall;
}

bool ttt_board_has_small_boards(ttt_board board) {
    return ttt_variant_of(board.kind)->has_small_boards;
}

static bool is_valid_side(int side) {
    return side >= TTT_MIN_SIDE && side <= TTT_MAX_SIDE;
}

bool ttt_board_is_valid(ttt_board board) {
    const ttt_variant *variant = ttt_variant_of(board.kind);
    if (!variant) return false;
    if (variant->one_size) return ttt_board_equal(board, variant->games[0].board);
    return is_valid_side(board.width) && is_valid_side(board.height) && board.k >= TTT_MIN_K &&
           board.k <= ttt_board_max_k(board.width, board.height);
}
