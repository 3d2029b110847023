/* What the files that explain a move share. */
#ifndef TTT_COACH_HINT_PARTS_H
#define TTT_COACH_HINT_PARTS_H

#include "coach/hint.h"
#include "coach/threats.h"

/* These return the deed of a move that neither wins nor blocks, and draw it. */
ttt_deed ttt_deed_in_rows(const ttt_position *position, ttt_hint *hint);
ttt_deed ttt_deed_on_small_board(const ttt_position *position, ttt_hint *hint);

ttt_sending ttt_sending_of(const ttt_position *position, ttt_hint *hint);

/* The deed of the one move that does not lose at once. TTT_IT_IS_QUIET for any other. */
static inline ttt_deed ttt_deed_of_only_move(const ttt_position *position, int move) {
    bool only = ttt_position_choices(position) > 1 && ttt_is_only_move(position, move);
    return only ? TTT_IT_IS_THE_ONLY_MOVE : TTT_IT_IS_QUIET;
}

#endif
