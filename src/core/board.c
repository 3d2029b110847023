#include "core/board.h"

#include <stdlib.h>

ttt_board ttt_board_classic(void) {
    return (ttt_board){.width = 3, .height = 3, .k = 3};
}

ttt_board ttt_board_gomoku(void) {
    return (ttt_board){.width = 15, .height = 15, .k = 5};
}

ttt_board ttt_board_ultimate(void) {
    return (ttt_board){.width = 9, .height = 9, .k = 3, .kind = TTT_ULTIMATE};
}

bool ttt_board_is_large(ttt_board board) {
    return ttt_max(board.width, board.height) > 4;
}

int ttt_board_max_k(int width, int height) {
    return ttt_min(TTT_MAX_K, ttt_max(width, height));
}

int ttt_small_board_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

int ttt_place_of(int cell) {
    return cell / 9 % 3 * 3 + cell % 3;
}

int ttt_cell_at(int small_board, int place) {
    return (small_board / 3 * 3 + place / 3) * 9 + small_board % 3 * 3 + place % 3;
}

int ttt_board_distance(ttt_board board, int a, int b) {
    return ttt_max(abs(a % board.width - b % board.width), abs(a / board.width - b / board.width));
}
