/* What a position or a move is worth. */
#ifndef TTT_COACH_ASSESS_H
#define TTT_COACH_ASSESS_H

#include "engine/engine.h"

/* An expectation is in thousandths of a point. */
enum { TTT_FULL_POINT = 1000, TTT_HALF_POINT = 500 };

/* Best's thought, with a proof if one is within the budget. */
ttt_thought ttt_assess(const ttt_position *position, ttt_budget budget);

/* The same of a legal move, for the side that makes it. */
ttt_thought ttt_assess_move(const ttt_position *position, int move, ttt_budget budget);

/* Turns a thought on the position after `move` into one on that move. */
ttt_thought ttt_thought_before(ttt_thought after, int move);

static inline bool ttt_is_decided(ttt_value value) {
    return value == TTT_PROVED_WIN || value == TTT_PROVED_LOSS;
}

#endif
