#include "core/board.h"

#include <stdlib.h>

#include "core/variant.h"

ttt_board ttt_board_classic(void) {
    return (ttt_board){.width = 3, .height = 3, .k = 3};
}

ttt_board ttt_board_gomoku(void) {
    return (ttt_board){.width = 15, .height = 15, .k = 5};
}

ttt_board ttt_board_ultimate(void) {
    return (ttt_board){.width = 9, .height = 9, .k = 3, .kind = TTT_ULTIMATE};
}

bool ttt_board_is_numbered(ttt_board board) {
    return board.width == 3 && board.height == 3 && !ttt_board_marks_fall(board);
}

bool ttt_board_marks_fall(ttt_board board) {
    return ttt_variant_of(board.kind)->marks_fall;
}

bool ttt_board_has_small_boards(ttt_board board) {
    return ttt_variant_of(board.kind)->has_small_boards;
}

bool ttt_board_is_large(ttt_board board) {
    return ttt_max(board.width, board.height) > 4;
}

static bool is_valid_side(int side) {
    return side >= TTT_MIN_SIDE && side <= TTT_MAX_SIDE;
}

int ttt_board_max_k(int width, int height) {
    return ttt_min(TTT_MAX_K, ttt_max(width, height));
}

bool ttt_board_is_valid(ttt_board board) {
    const ttt_variant *variant = ttt_variant_of(board.kind);
    if (!variant) return false;
    if (variant->one_size) return ttt_board_equal(board, variant->games[0].board);
    return is_valid_side(board.width) && is_valid_side(board.height) && board.k >= TTT_MIN_K &&
           board.k <= ttt_board_max_k(board.width, board.height);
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
