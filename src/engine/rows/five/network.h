/* The small neural network that judges five in a row.
 *
 * An empty cell has four windows, and each window has a row of weights for either side's view. The
 * rows' sum, clipped, is the cell's features. These are added up in tiles of 3x3 cells, and any 2x2
 * tiles are a region. The head sees the features' sums over the board, and the sums of their
 * squares over the regions, which are large where chances lie close together. It gives a score, and
 * the weights by which a cell's features and those round it rank it as a move. */
#ifndef TTT_ENGINE_ROWS_FIVE_NETWORK_H
#define TTT_ENGINE_ROWS_FIVE_NETWORK_H

#include "engine/layers.h"
#include "engine/rows/patterns.h"

enum {
    FIVE = 5,
    FIVE_ARMS = 1 + 3 + 9 + 27 + 81,
    NETWORK_ROWS = FIVE_ARMS * (FIVE_ARMS + 1) / 2, /* a window shares with its mirror image */
    CHANNELS = 32,
    FEATURES = 2 * CHANNELS, /* the view of the side to move, then the other's */
    SQUARES = FEATURES / 2,  /* two neighbouring features share one */
    INPUTS = FEATURES + SQUARES,
    HIDDEN = 32,
    FEATURE_ONE = 32, /* rows and features count in these parts of 1 */
    TILE_SIDE = 3,
    MOST_TILES_ACROSS = (TTT_MAX_SIDE + TILE_SIDE - 1) / TILE_SIDE,
    /* These bring a whole board's sums, their squares and a tile's surroundings near 1. */
    SUM_DIVISOR = 16,
    SQUARE_DIVISOR = 2048,
    SURROUNDINGS_DIVISOR = 32,
};

/* A move is ranked by its cell's features, by its tile's surroundings, and by their products. The
 * surroundings are the sum of the four regions that the tile is in. */
enum { BY_CELL, BY_SURROUNDINGS = FEATURES, BY_PRODUCT = 2 * FEATURES, RANKING = 3 * FEATURES };

/* The last row of each layer is its bias. */
typedef struct {
    float hidden[INPUTS + 1][HIDDEN];
    float second[HIDDEN + 1][HIDDEN];
    float score[HIDDEN + LAYER_LANES];
    float ranking[HIDDEN + 1][RANKING];
} ttt_head;

/* The rules share the rows. In renju the sides want different things, so each has its own head. */
enum { HEAD_EQUAL, HEAD_RESTRICTED, HEAD_UNRESTRICTED, HEADS };

static inline int head_for(const ttt_patterns *patterns, int turn) {
    return is_restricted(patterns, turn)    ? HEAD_RESTRICTED
           : is_restricted(patterns, !turn) ? HEAD_UNRESTRICTED
                                            : HEAD_EQUAL;
}

typedef struct {
    _Alignas(CHANNELS) int8_t rows[NETWORK_ROWS][CHANNELS];
    ttt_head heads[HEADS];
} ttt_network;

/* Turns a file into a ttt_network, or back. They have the same size. */
void ttt_network_convert(void *to, const void *from);

/* The network that is built in, from assets/gomoku.net. */
const ttt_network *ttt_network_shipped(void);

typedef struct {
    uint16_t of[2]; /* in each side's view */
} ttt_window_rows;

/* The network sees freestyle's windows under every rule. */
static inline const ttt_patterns *network_patterns(void) {
    return ttt_patterns_for(FIVE, ROWS_FREESTYLE);
}

/* The rows of each of those windows. */
const ttt_window_rows *ttt_network_rows(void);

/* The row, in the first side's view, of the window with these arms' bits. */
int ttt_network_row(const ttt_patterns *patterns, uint64_t one_arm, uint64_t other_arm);

static inline int tiles_along(int cells) {
    return (cells + TILE_SIDE - 1) / TILE_SIDE;
}

/* Returns the log-odds of the points for the side to move. */
static inline float head_score(const ttt_head *head, const float inputs[INPUTS],
                               float hidden[HIDDEN], float second[HIDDEN]) {
    float both[HIDDEN];
    layer_apply((const float *)head->hidden, inputs, INPUTS, hidden, HIDDEN);
    layer_rectify(hidden, HIDDEN);
    layer_apply((const float *)head->second, hidden, HIDDEN, second, HIDDEN);
    layer_rectify(second, HIDDEN);
    for (int i = 0; i < HIDDEN; i++) both[i] = hidden[i] + second[i];
    return layer_single(head->score, both, HIDDEN);
}

/* A layer that is wide enough to gain by leaving out the inputs that are 0. */
static inline void head_ranking(const ttt_head *restrict head, const float *restrict hidden,
                                float *restrict ranking) {
    int live[HIDDEN], count = 0;
    for (int i = 0; i < HIDDEN; i++) {
        live[count] = i;
        count += hidden[i] > 0;
    }
    for (int part = 0; part < RANKING; part += FEATURES) {
        float sums[FEATURES];
        for (int j = 0; j < FEATURES; j++) sums[j] = head->ranking[HIDDEN][part + j];
        for (int i = 0; i < count; i++)
            for (int j = 0; j < FEATURES; j++)
                sums[j] += hidden[live[i]] * head->ranking[live[i]][part + j];
        for (int j = 0; j < FEATURES; j++) ranking[part + j] = sums[j];
    }
}

#endif
