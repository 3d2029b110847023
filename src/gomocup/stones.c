#include "gomocup/stones.h"

static const char OFF_BOARD[] = "that square is off the board";

static uint8_t *square_at(Stones *stones, int64_t x, int64_t y) {
    ttt_board board = stones->board;
    if (x < 0 || x >= board.width || y < 0 || y >= board.height) return NULL;
    return &stones->owners[y * board.width + x];
}

Problem stones_put(Stones *stones, int64_t x, int64_t y, Owner owner) {
    uint8_t *square = square_at(stones, x, y);
    if (!square) return OFF_BOARD;
    if (*square != OWNER_NONE) return "that square is taken";
    *square = (uint8_t)owner;
    return NULL;
}

Problem stones_remove(Stones *stones, int64_t x, int64_t y) {
    uint8_t *square = square_at(stones, x, y);
    if (!square) return OFF_BOARD;
    if (*square == OWNER_NONE) return "that square is empty";
    *square = OWNER_NONE;
    return NULL;
}

int stones_count(const Stones *stones) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(stones->board); cell++)
        count += stones->owners[cell] != OWNER_NONE;
    return count;
}

/* The parity of a position's count says whose turn it is. Setting it before each stone lets the
 * rules place and judge stones that did not alternate. */
Problem stones_position(const Stones *stones, ttt_position *position) {
    int count = stones_count(stones);
    *position = ttt_position_new(stones->board);
    for (int cell = 0; cell < ttt_board_cells(stones->board); cell++) {
        if (stones->owners[cell] == OWNER_NONE) continue;
        position->count = stones->owners[cell] == OWNER_BRAIN ? count : count - 1;
        ttt_position_play(position, cell);
        if (position->result == TTT_DRAW) return "the game is over: the board is full";
        if (position->result != TTT_ONGOING) return "the game is over: there are five in a row";
    }
    position->count = count;
    return NULL;
}
