/* What the project's own code knows of boards, beyond the public header. */
#ifndef TTT_CORE_BOARD_H
#define TTT_CORE_BOARD_H

#include "core/base.h"
#include "ttt/board.h"

enum {
    TTT_MIN_SIDE = 3,
    TTT_MAX_SIDE = 20,
    TTT_MIN_K = 3,
    TTT_MAX_K = 6,
    TTT_MAX_CELLS = TTT_MAX_SIDE * TTT_MAX_SIDE,
    TTT_MAX_MOVES = TTT_MAX_CELLS, /* in a game of any variant */
    TTT_MOST_KINDS = 10,
    TTT_NO_CELL = -1,
    TTT_SMALL_BOARDS = 9,
};

/* A cell, as a game keeps it. */
typedef uint16_t ttt_move;

static_assert(TTT_MAX_CELLS - 1 <= UINT16_MAX, "a move must hold any cell");
static_assert(TTT_MAX_SIDE <= 'z' - 'a' + 1, "a column is named by one letter");

static inline int ttt_board_cells(ttt_board board) {
    return board.width * board.height;
}

static inline bool ttt_board_equal(ttt_board a, ttt_board b) {
    return a.width == b.width && a.height == b.height && a.k == b.k && a.kind == b.kind;
}

/* Whether the squares also go by the numbers 1 to 9. */
bool ttt_board_is_numbered(ttt_board board);

/* Whether it has too many squares to point at one without coordinates. */
bool ttt_board_is_large(ttt_board board);

static inline bool ttt_board_contains(ttt_board board, int column, int row) {
    return column >= 0 && column < board.width && row >= 0 && row < board.height;
}

/* These ask the board's variant. */
bool ttt_board_marks_fall(ttt_board board);
bool ttt_board_has_small_boards(ttt_board board);

/* The longest winning line that a board of this size may ask for. */
int ttt_board_max_k(int width, int height);

/* The small board that a cell of 9x9 is in, and its place there; both 0 to 8, row by row. */
int ttt_small_board_of(int cell);
int ttt_place_of(int cell);
int ttt_cell_at(int small_board, int place);

/* How many steps apart two cells are, when a step may be diagonal. */
int ttt_board_distance(ttt_board board, int a, int b);

#endif
