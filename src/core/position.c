#include "core/position.h"

#include <assert.h>

typedef struct {
    int column, row;
} Step;

static const Step DIRECTIONS[TTT_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

ttt_position ttt_position_new(ttt_board board) {
    assert(ttt_board_is_valid(board));
    return (ttt_position){.board = board, .last = TTT_NO_CELL};
}

ttt_side ttt_position_turn(const ttt_position *position) {
    return position->count % 2 == 0 ? TTT_FIRST : TTT_SECOND;
}

ttt_refusal ttt_position_can_play(const ttt_position *position, int cell) {
    if (position->result != TTT_ONGOING) return TTT_GAME_OVER;
    if (cell < 0 || cell >= ttt_board_cells(position->board)) return TTT_OFF_BOARD;
    if (position->cells[cell] != TTT_NOBODY) return TTT_TAKEN;
    return TTT_ALLOWED;
}

/* How many marks like the one on `cell` follow it in one direction. */
static int run_from(ttt_board board, const uint8_t *cells, int cell, Step step) {
    int column = cell % board.width + step.column, row = cell / board.width + step.row;
    int length = 0;
    while (ttt_board_contains(board, column, row) &&
           cells[row * board.width + column] == cells[cell]) {
        length++;
        column += step.column;
        row += step.row;
    }
    return length;
}

static int lines_through(ttt_board board, const uint8_t *cells, int cell, ttt_line *lines) {
    int count = 0;
    for (int i = 0; i < TTT_DIRECTIONS; i++) {
        Step ahead = DIRECTIONS[i], back = {-ahead.column, -ahead.row};
        int before = run_from(board, cells, cell, back);
        int length = before + 1 + run_from(board, cells, cell, ahead);
        int step = ahead.row * board.width + ahead.column;
        if (length >= board.k) lines[count++] = (ttt_line){cell - before * step, step, length};
    }
    return count;
}

/* The result of a grid on which `cell` has just been filled. */
static ttt_result judge(ttt_board board, const uint8_t *cells, int cell, bool full) {
    ttt_line lines[TTT_DIRECTIONS];
    if (lines_through(board, cells, cell, lines) > 0) return (ttt_result)cells[cell];
    return full ? TTT_DRAW : TTT_ONGOING;
}

void ttt_position_play(ttt_position *position, int cell) {
    assert(ttt_position_can_play(position, cell) == TTT_ALLOWED);
    position->cells[cell] = (uint8_t)ttt_position_turn(position);
    position->count++;
    position->last = cell;
    bool full = position->count == ttt_board_cells(position->board);
    position->result = judge(position->board, position->cells, cell, full);
}

int ttt_position_legal(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (ttt_position_can_play(position, cell) == TTT_ALLOWED) moves[count++] = cell;
    return count;
}

int ttt_position_winning_lines(const ttt_position *position, ttt_line lines[TTT_DIRECTIONS]) {
    if (position->result == TTT_ONGOING || position->result == TTT_DRAW) return 0;
    return lines_through(position->board, position->cells, position->last, lines);
}
