/* Answers that need no search. */
#ifndef TTT_ENGINE_THOUGHT_H
#define TTT_ENGINE_THOUGHT_H

#include <math.h>

#include "core/random.h"
#include "engine/engine.h"

static inline int ttt_proved_expectation(ttt_value value) {
    return value == TTT_PROVED_WIN ? 1000 : value == TTT_PROVED_LOSS ? 0 : 500;
}

/* From a share of the points. Only a proof earns 0 or 1000. */
static inline int ttt_guessed_expectation(double share) {
    return ttt_clamp((int)lround(1000 * share), 1000 - TTT_SUREST_GUESS, TTT_SUREST_GUESS);
}

/* Any legal move in an open position. */
static inline ttt_thought ttt_random_thought(const ttt_position *position, uint64_t seed) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    return (ttt_thought){.move = moves[ttt_random_below(&(ttt_random){seed}, count)],
                         .expectation = 500};
}

#endif
