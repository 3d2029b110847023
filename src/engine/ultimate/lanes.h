/* Sixteen sets of places side by side, one for each of sixteen games. They fill one AVX2 register,
 * or two of SSE2 or NEON. Nothing here branches or looks up, so the games need not be alike. */
#ifndef TTT_ENGINE_ULTIMATE_LANES_H
#define TTT_ENGINE_ULTIMATE_LANES_H

#include <string.h>

#include "engine/ultimate/dice.h"
#include "engine/ultimate/grid.h"

typedef int16_t ttt_lanes __attribute__((vector_size(TTT_LANES * sizeof(int16_t))));

/* The two paths pass vectors differently, so a function that takes one must never be called. */
#define TTT_LANEWISE static inline __attribute__((always_inline))

/* From an array GCC makes one broadcast; from a sum with a vector, sixteen insertions. */
TTT_LANEWISE ttt_lanes ttt_lanes_of(unsigned set) {
    int16_t copies[TTT_LANES];
    for (int lane = 0; lane < TTT_LANES; lane++) copies[lane] = (int16_t)set;
    ttt_lanes sets;
    memcpy(&sets, copies, sizeof sets);
    return sets;
}

/* These give masks: all ones or all zeros in each lane. They shift, because GCC compares vectors
 * wider than a register one lane at a time. */
TTT_LANEWISE ttt_lanes ttt_lanes_empty(ttt_lanes sets) {
    return (sets - 1) >> 15;
}

TTT_LANEWISE ttt_lanes ttt_lanes_holding(ttt_lanes sets, int place) {
    return ((int16_t)((1 << place) - 1) - (sets & (int16_t)(1 << place))) >> 15;
}

TTT_LANEWISE bool ttt_lanes_any(ttt_lanes sets) {
    uint64_t words[4];
    memcpy(words, &sets, sizeof words);
    return words[0] | words[1] | words[2] | words[3];
}

/* The members that are also `wanted`, or all of them if none is. */
TTT_LANEWISE ttt_lanes ttt_lanes_prefer(ttt_lanes sets, ttt_lanes wanted) {
    return sets & (wanted | ttt_lanes_empty(sets & wanted));
}

/* One member of each set: the one that ranks highest in a random order, found a bit at a time. */
TTT_LANEWISE ttt_lanes ttt_lanes_pick(const ttt_grids *grids, ttt_lanes sets, uint64_t *dice) {
    unsigned first = ttt_roll(dice, TTT_ORDERS - TTT_LANES);
#pragma GCC unroll 4
    for (int bit = 0; bit < TTT_RANK_BITS; bit++) {
        ttt_lanes higher;
        memcpy(&higher, &grids->ranks[bit][first], sizeof higher);
        sets = ttt_lanes_prefer(sets, higher);
    }
    return sets;
}

TTT_LANEWISE ttt_lanes ttt_lanes_last_of_line(ttt_lanes sets, int16_t line) {
    ttt_lanes missing = ~sets & line;
    return missing & ttt_lanes_empty(missing & (missing - 1));
}

/* The places whose two neighbours in some line are both members. In octal, a digit is a row. */
TTT_LANEWISE ttt_lanes ttt_lanes_completing(ttt_lanes sets) {
    ttt_lanes in_rows = (sets >> 1 & sets >> 2 & 0111) | (sets << 1 & sets >> 1 & 0222) |
                        (sets << 1 & sets << 2 & 0444);
    ttt_lanes wrapped = sets | (sets & 0077) << TTT_PLACES;
    ttt_lanes in_columns = wrapped >> 3 & wrapped >> 6;
    return in_rows | in_columns | ttt_lanes_last_of_line(sets, 0421) |
           ttt_lanes_last_of_line(sets, 0124);
}

#endif
