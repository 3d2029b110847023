/* The best few moves of a position, each with its own value. */
#ifndef TTT_COACH_TOP_MOVES_H
#define TTT_COACH_TOP_MOVES_H

#include "coach/assess.h"

enum { TTT_TOP_MOVES = 3 };

typedef struct {
    ttt_thought position;
    int count;
    ttt_thought moves[TTT_TOP_MOVES]; /* best first */
} ttt_top_moves;

/* For an open position. `known` is an earlier thought on it, which is used if it is a proof. The
 * budget is for each of up to six searches. */
ttt_top_moves ttt_find_top_moves(const ttt_position *position, ttt_thought known,
                                 ttt_budget budget);

/* Whether more time could change nothing. */
bool ttt_top_moves_are_proved(const ttt_top_moves *top);

#endif
