/* The exact search for four in a row with gravity. */
#ifndef TTT_ENGINE_GRAVITY_GRAVITY_H
#define TTT_ENGINE_GRAVITY_GRAVITY_H

#include "engine/generic/generic.h"

/* This search if the board fits in one word, and otherwise the one by the rules. */
ttt_exact_player ttt_gravity_search_for(ttt_board board);

/* A move at a grade from GRADE_LOW up. Best, with its usual amount of work, asks the book first. */
ttt_thought ttt_gravity_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                             const ttt_limit *limit);

#endif
