/* What a mark on an empty cell would make. The names are gomoku's, whatever k is: a "four" is one
 * mark short of a win, a "three" two short, and "open" means that one reply cannot stop it. */
#ifndef TTT_ENGINE_ROWS_PATTERNS_H
#define TTT_ENGINE_ROWS_PATTERNS_H

#include "core/position.h"

/* Along one line. One more mark raises a shape by two. */
typedef enum {
    SHAPE_DEAD,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPES,
} ttt_shape;

/* Along all four lines together. */
typedef enum {
    THREAT_NONE,  /* the cell is on no line that can still be won */
    THREAT_QUIET, /* nothing yet */
    THREAT_BUILD, /* a three or an open two */
    THREAT_THREE, /* an open three */
    THREAT_FOUR,
    THREAT_CHAIN, /* a four and a three, so that another four can follow */
    THREAT_FORK,  /* two cells to win on */
    THREAT_WIN,
    THREATS,
} ttt_threat;

typedef struct {
    uint8_t shape;
    uint8_t potential; /* over the open runs of k through the cell, the sum of 2^marks */
    bool known;
} ttt_line_pattern;

typedef struct {
    int16_t worth;
    uint8_t threat;
    bool known;
} ttt_cell_pattern;

enum { SHAPE_BITS = 4, SHAPE_MASK = (1 << SHAPE_BITS) - 1 };

/* Both tables fill as they are asked, so a short search pays only for what it meets. */
typedef struct {
    int k;
    ttt_cell_pattern cells[1 << SHAPE_BITS * TTT_DIRECTIONS];
    ttt_line_pattern lines[];
} ttt_patterns;

/* NULL if there is no memory. Release it with free. */
ttt_patterns *ttt_patterns_new(int k);

ttt_line_pattern ttt_patterns_judge_line(ttt_patterns *patterns, unsigned own, unsigned room);
ttt_cell_pattern ttt_patterns_judge_cell(unsigned shapes);

/* Bit k - 1 of `own` and `room` is the cell itself. `room` is what the opponent and the board's
 * edge leave. */
static inline ttt_line_pattern line_pattern(ttt_patterns *patterns, unsigned own, unsigned room) {
    int k = patterns->k, reach = k - 1;
    unsigned half = (1U << reach) - 1;
    unsigned before = (own & half) << reach | (room & half);
    unsigned after = (own >> k & half) << reach | (room >> k & half);
    ttt_line_pattern *pattern = &patterns->lines[after << 2 * reach | before];
    if (!pattern->known) *pattern = ttt_patterns_judge_line(patterns, own, room);
    return *pattern;
}

/* `shapes` holds one shape for each direction. */
static inline ttt_cell_pattern cell_pattern(ttt_patterns *patterns, unsigned shapes) {
    ttt_cell_pattern *pattern = &patterns->cells[shapes];
    if (!pattern->known) *pattern = ttt_patterns_judge_cell(shapes);
    return *pattern;
}

static inline ttt_shape shape_along(unsigned shapes, int direction) {
    return (ttt_shape)(shapes >> SHAPE_BITS * direction & SHAPE_MASK);
}

#endif
