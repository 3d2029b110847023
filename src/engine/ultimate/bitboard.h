/* Ultimate's rules on bit sets. What a search does at every move is inline. */
#ifndef TTT_ENGINE_ULTIMATE_BITBOARD_H
#define TTT_ENGINE_ULTIMATE_BITBOARD_H

#include "core/position.h"
#include "engine/ultimate/grid.h"

enum { TTT_ULTIMATE_CELLS = TTT_SMALL_BOARDS * TTT_PLACES };

/* What a game is worth to one side. The other side gets TTT_WON less that. */
enum { TTT_LOST, TTT_DRAWN, TTT_WON };

typedef struct {
    uint8_t small, place;
} ttt_square;

/* Sides are 0 for the first and 1 for the second. */
typedef struct {
    uint16_t marks[2][TTT_SMALL_BOARDS];
    uint16_t vacant[TTT_SMALL_BOARDS];
    /* Sets of small boards. */
    uint16_t won[2];
    uint16_t winnable[2]; /* with one move, provided that the board is live */
    uint16_t live;        /* neither won nor full */
    uint16_t open;        /* may be played in now; none once the game is over */
    int turn;
    bool has_line; /* the latest move won the game */
} ttt_bitboard;

ttt_bitboard ttt_bitboard_from(const ttt_grids *grids, const ttt_position *position);

/* Lists the legal moves and returns how many there are. */
int ttt_bitboard_legal(const ttt_bitboard *board, ttt_square moves[TTT_ULTIMATE_CELLS]);

/* Finds a move that wins the game, if there is one. */
TTT_MUST_USE bool ttt_bitboard_winning_move(const ttt_grids *grids, const ttt_bitboard *board,
                                            ttt_square *move);

/* The vacant places that would win a small board for `side`. */
static inline unsigned ttt_bitboard_captures(const ttt_grids *grids, const ttt_bitboard *board,
                                             int side, int small) {
    return grids->completing[board->marks[side][small]] & board->vacant[small];
}

/* The small boards in which `side` could win the game with one move, if it were sent there. */
static inline unsigned ttt_bitboard_decisive(const ttt_grids *grids, const ttt_bitboard *board,
                                             int side) {
    return grids->completing[board->won[side]] & board->winnable[side] & board->live;
}

static inline bool ttt_bitboard_can_win(const ttt_grids *grids, const ttt_bitboard *board) {
    return (ttt_bitboard_decisive(grids, board, board->turn) & board->open) != 0;
}

static inline void ttt_bitboard_note_winnable(const ttt_grids *grids, ttt_bitboard *board,
                                              int small) {
    for (int side = 0; side < 2; side++) {
        unsigned winnable = ttt_bitboard_captures(grids, board, side, small) != 0;
        unsigned others = board->winnable[side] & ~(1U << small);
        board->winnable[side] = (uint16_t)(others | winnable << small);
    }
}

/* Plays a legal move. Captures are too irregular to predict, so they cost no branch. */
static inline void ttt_bitboard_play(const ttt_grids *grids, ttt_bitboard *board, ttt_square move) {
    int side = board->turn, small = move.small;
    unsigned place = 1U << move.place;
    unsigned captured = (grids->completing[board->marks[side][small]] >> move.place & 1U) << small;
    unsigned filled = (unsigned)(board->vacant[small] == place) << small;

    board->marks[side][small] |= (uint16_t)place;
    board->vacant[small] ^= (uint16_t)place;
    ttt_bitboard_note_winnable(grids, board, small);
    board->has_line = (grids->completing[board->won[side]] & captured) != 0;
    board->won[side] |= (uint16_t)captured;
    board->live &= (uint16_t) ~(captured | filled);
    board->open = (uint16_t)(board->has_line ? 0 : board->live & place ? place : board->live);
    board->turn = !side;
}

#endif
