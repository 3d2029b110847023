/* Runs the network along a line of play, working out only what each move changes. */
#ifndef TTT_ENGINE_ROWS_FIVE_JUDGE_H
#define TTT_ENGINE_ROWS_FIVE_JUDGE_H

#include "engine/rows/five/network.h"
#include "engine/rows/moves.h"
#include "engine/vectors.h"

enum {
    MOST_PLIES = 80,
    CELLS_A_MOVE = 2 * (FIVE - 1) * TTT_DIRECTIONS,
    PROMISE_ONE = 64, /* a move that is e times likelier to be best has this much more promise */
};

/* In each side's view: a cell's features, not yet clipped, or a sum of clipped ones. */
typedef struct {
    int16_t of[2][CHANNELS];
} ttt_features;

/* A move adds new features for the cells that it changes, so nothing is ever undone. */
typedef struct {
    ttt_features room[1 + TTT_MAX_CELLS + MOST_PLIES * CELLS_A_MOVE];
    ttt_features *stack; /* in `room`, at the start of a cache line */
    const ttt_network *network;
    const ttt_patterns *patterns;
    const ttt_window_rows *rows;
    const ttt_head *heads[2]; /* by the side to move */
    int across, down;         /* in tiles */
    uint8_t tile_of[TTT_MAX_CELLS];
    bool fast;
} ttt_judge;

enum {
    MOST_TILES = MOST_TILES_ACROSS * MOST_TILES_ACROSS,
    MOST_IN_REGION = 4 * TILE_SIDE * TILE_SIDE * MOST_FEATURE,
};

static_assert(4 * MOST_IN_REGION <= INT16_MAX, "a tile's surroundings must fit 16 bits");
static_assert(TTT_MAX_CELLS * MOST_FEATURE <= UINT16_MAX, "and so must the board's sum");
static_assert(2 * MOST_IN_REGION * 4 * TTT_MAX_CELLS * MOST_FEATURE <= INT32_MAX,
              "and the squares 32");
static_assert(TTT_MAX_CELLS + MOST_PLIES * CELLS_A_MOVE <= UINT16_MAX, "a slot must reach the top");

/* What the network sees in one position. It lasts until another move is viewed from an earlier one.
 */
typedef struct {
    ttt_features tiles[MOST_TILES];
    int height;                    /* of the stack */
    uint16_t slots[TTT_MAX_CELLS]; /* where each empty cell's features are on the stack */
} ttt_view;

typedef struct {
    int score; /* for the side to move */
    float hidden[HIDDEN];
} ttt_opinion;

/* Starts a line of play, which may be MOST_PLIES long, from a grid whose k is 5. */
void ttt_judge_start(ttt_judge *judge, const ttt_network *network, bool portable,
                     const ttt_grid *grid, ttt_view *view);

/* The view `after` the side to move in `grid` has marked `cell`. */
void ttt_judge_move(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before, int cell,
                    ttt_view *after);

void ttt_judge_score(const ttt_judge *judge, const ttt_view *view, int turn, ttt_opinion *opinion);

/* Lists some empty cells with their promise as moves. */
void ttt_judge_rank(const ttt_judge *judge, const ttt_view *view, int turn,
                    const ttt_opinion *opinion, ttt_cells cells, ttt_moves *moves);

#endif
