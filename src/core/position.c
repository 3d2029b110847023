#include "core/position.h"

#include <assert.h>
#include <string.h>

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

/* The small board that the last move points to, or -1 if the move is free. */
static int forced_board(const ttt_position *position) {
    if (position->last == TTT_NO_CELL) return -1;
    int small = ttt_place_of(position->last);
    return position->small_boards[small] == TTT_ONGOING ? small : -1;
}

static ttt_refusal can_play_in(const ttt_position *position, int small) {
    if (position->small_boards[small] != TTT_ONGOING) return TTT_BOARD_CLOSED;
    int forced = forced_board(position);
    return forced < 0 || forced == small ? TTT_ALLOWED : TTT_WRONG_BOARD;
}

unsigned ttt_position_open_boards(const ttt_position *position) {
    unsigned open = 0;
    for (int small = 0; position->result == TTT_ONGOING && small < TTT_SMALL_BOARDS; small++)
        if (can_play_in(position, small) == TTT_ALLOWED) open |= 1U << small;
    return open;
}

ttt_refusal ttt_position_can_play(const ttt_position *position, int cell) {
    if (position->result != TTT_ONGOING) return TTT_GAME_OVER;
    if (cell < 0 || cell >= ttt_board_cells(position->board)) return TTT_OFF_BOARD;
    if (position->cells[cell] != TTT_NOBODY) return TTT_TAKEN;
    if (position->board.kind == TTT_ULTIMATE)
        return can_play_in(position, ttt_small_board_of(cell));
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
static ttt_result judge(ttt_board board, const uint8_t *cells, int cell) {
    ttt_line lines[TTT_DIRECTIONS];
    /* Drawn small boards fill the large one, but a line of them is nobody's. */
    if (cells[cell] != TTT_DRAW && lines_through(board, cells, cell, lines) > 0)
        return (ttt_result)cells[cell];
    return memchr(cells, TTT_NOBODY, ttt_board_cells(board)) ? TTT_ONGOING : TTT_DRAW;
}

/* Ultimate is the classic game twice over: in the small board, then on the small boards. */
static ttt_result judge_ultimate(ttt_position *position, int cell) {
    int small = ttt_small_board_of(cell);
    uint8_t marks[9];
    for (int place = 0; place < 9; place++)
        marks[place] = position->cells[ttt_cell_at(small, place)];
    position->small_boards[small] = (uint8_t)judge(ttt_board_classic(), marks, ttt_place_of(cell));
    if (position->small_boards[small] == TTT_ONGOING) return TTT_ONGOING;
    return judge(ttt_board_classic(), position->small_boards, small);
}

void ttt_position_play(ttt_position *position, int cell) {
    assert(ttt_position_can_play(position, cell) == TTT_ALLOWED);
    position->cells[cell] = (uint8_t)ttt_position_turn(position);
    position->count++;
    position->last = cell;
    position->result = position->board.kind == TTT_ULTIMATE
                           ? judge_ultimate(position, cell)
                           : judge(position->board, position->cells, cell);
}

int ttt_position_legal(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (ttt_position_can_play(position, cell) == TTT_ALLOWED) moves[count++] = cell;
    return count;
}

int ttt_position_winning_lines(const ttt_position *position, ttt_line lines[TTT_DIRECTIONS]) {
    if (position->result == TTT_ONGOING || position->result == TTT_DRAW) return 0;
    if (position->board.kind == TTT_ULTIMATE)
        return lines_through(ttt_board_classic(), position->small_boards,
                             ttt_small_board_of(position->last), lines);
    return lines_through(position->board, position->cells, position->last, lines);
}
