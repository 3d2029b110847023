/* A position as the network sees it, from the side to move. The marks matter only for what they
 * make of the places that are left, so those are described instead. */
#ifndef TTT_ENGINE_ULTIMATE_DESCRIPTION_H
#define TTT_ENGINE_ULTIMATE_DESCRIPTION_H

#include "engine/ultimate/bitboard.h"

/* What a mark on a vacant place would do for a side. */
enum { USE_NONE, USE_QUIET, USE_THREAT, USE_CAPTURE, USES, PLACE_KINDS = USES * USES };

/* A live small board needs 1, 2 or 3 more marks from a side, or is beyond its reach. */
enum {
    NEEDS = 4,
    LIVE_STATES = NEEDS * NEEDS,
    STATE_OWN = LIVE_STATES,
    STATE_OTHER,
    STATE_FULL,
    STATES
};

/* How near a side is to a line of small boards. */
enum { DISTANCES = 6, LINES = TTT_COUNT(TTT_GRID_LINES) };

/* Each thing that can be said of a position has a row of weights. */
enum {
    PLACE_ROWS = 0,
    BOARD_ROWS = PLACE_ROWS + TTT_ULTIMATE_CELLS * PLACE_KINDS,
    FORCED_ROWS = BOARD_ROWS + TTT_SMALL_BOARDS * STATES,
    FREE_ROW = FORCED_ROWS + TTT_SMALL_BOARDS * LIVE_STATES,
    LINE_ROWS,
    DESCRIPTION_ROWS = LINE_ROWS + LINES * DISTANCES * DISTANCES,
};

enum { MOVE_KINDS = PLACE_KINDS * STATES, KIND_BITS = 4 };

typedef struct {
    int count;
    uint16_t rows[TTT_ULTIMATE_CELLS + TTT_SMALL_BOARDS + 1 + LINES];
    uint64_t places[TTT_SMALL_BOARDS]; /* KIND_BITS for each */
    uint8_t states[TTT_SMALL_BOARDS];
    bool has_line_left[2]; /* for the side to move, and for the other */
} ttt_description;

/* The game is not over. */
void ttt_describe(const ttt_bitboard *board, ttt_description *description);

static inline int place_kind(const ttt_description *description, ttt_square square) {
    return (int)(description->places[square.small] >> KIND_BITS * square.place) & (PLACE_KINDS - 1);
}

/* What a move does in its own small board, and where it sends the opponent. */
static inline int move_kind(const ttt_description *description, ttt_square move) {
    return place_kind(description, move) * STATES + description->states[move.place];
}

static inline int square_number(ttt_square square) {
    return square.small * TTT_PLACES + square.place;
}

#endif
