#include "core/board.h"

ttt_board ttt_board_classic(void) {
    return (ttt_board){.width = 3, .height = 3, .k = 3};
}

static bool is_valid_side(int side) {
    return side >= TTT_MIN_SIDE && side <= TTT_MAX_SIDE;
}

int ttt_board_max_k(int width, int height) {
    return ttt_min(TTT_MAX_K, ttt_max(width, height));
}

bool ttt_board_is_valid(ttt_board board) {
    return is_valid_side(board.width) && is_valid_side(board.height) && board.k >= TTT_MIN_K &&
           board.k <= ttt_board_max_k(board.width, board.height);
}

int ttt_board_cells(ttt_board board) {
    return board.width * board.height;
}

bool ttt_board_contains(ttt_board board, int column, int row) {
    return column >= 0 && column < board.width && row >= 0 && row < board.height;
}
