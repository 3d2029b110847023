#include "engine/rows/patterns.h"

#include <stdlib.h>

/* A cell is worth the sum of its shapes, and more for each pair of shapes that cross on it. */
static const int WORTH[SHAPES] = {0, 1, 2, 4, 9, 10, 24, 24, 60, 100};
static const int CROSSING[SHAPES] = {0, 0, 0, 1, 3, 3, 8, 9, 9, 9};

ttt_patterns *ttt_patterns_new(int k) {
    size_t lines = (size_t)1 << 4 * (k - 1);
    ttt_patterns *patterns = calloc(1, sizeof *patterns + lines * sizeof *patterns->lines);
    if (patterns) patterns->k = k;
    return patterns;
}

/* The shape of a line that is not yet won, from the shapes that one more mark would make. */
static ttt_shape shape_by_growth(ttt_patterns *patterns, unsigned own, unsigned room,
                                 unsigned gaps) {
    int best = SHAPE_DEAD, wins = 0;
    for (; gaps; gaps &= gaps - 1) {
        int grown = line_pattern(patterns, own | (gaps & -gaps), room).shape;
        wins += grown == SHAPE_FIVE;
        best = ttt_max(best, grown);
    }
    return wins > 1 ? SHAPE_OPEN_FOUR : (ttt_shape)ttt_max(best - 2, SHAPE_ONE);
}

ttt_line_pattern ttt_patterns_judge_line(ttt_patterns *patterns, unsigned own, unsigned room) {
    int k = patterns->k, potential = 0;
    unsigned centre = 1U << (k - 1), gaps = 0;
    bool won = false;
    for (int start = 0; start < k; start++) {
        unsigned others = ((1U << k) - 1) << start & ~centre;
        if (others & ~room) continue;
        potential += 1 << __builtin_popcount(others & own);
        gaps |= others & ~own;
        won |= !(others & ~own);
    }
    ttt_shape shape = won    ? SHAPE_FIVE
                      : gaps ? shape_by_growth(patterns, own, room, gaps)
                             : SHAPE_DEAD;
    return (ttt_line_pattern){(uint8_t)shape, (uint8_t)potential, true};
}

static ttt_threat threat_of(int best, int second) {
    if (best == SHAPE_FIVE) return THREAT_WIN;
    if (best == SHAPE_OPEN_FOUR || second == SHAPE_FOUR) return THREAT_FORK;
    if (best == SHAPE_FOUR) return second >= SHAPE_THREE ? THREAT_CHAIN : THREAT_FOUR;
    if (best == SHAPE_OPEN_THREE) return THREAT_THREE;
    if (best >= SHAPE_OPEN_TWO) return THREAT_BUILD;
    return best == SHAPE_DEAD ? THREAT_NONE : THREAT_QUIET;
}

ttt_cell_pattern ttt_patterns_judge_cell(unsigned shapes) {
    int best = SHAPE_DEAD, second = SHAPE_DEAD, worth = 0, crossed = 0;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        int shape = (int)shape_along(shapes, direction);
        worth += WORTH[shape] + CROSSING[shape] * crossed;
        crossed += CROSSING[shape];
        second = ttt_max(second, ttt_min(best, shape));
        best = ttt_max(best, shape);
    }
    return (ttt_cell_pattern){(int16_t)worth, (uint8_t)threat_of(best, second), true};
}
