/* The computer player for Ultimate. The game must not be over, and `ms` is left to the caller. */
#ifndef TTT_ENGINE_ULTIMATE_ULTIMATE_H
#define TTT_ENGINE_ULTIMATE_ULTIMATE_H

#include "engine/grade.h"
#include "engine/limit.h"
#include "engine/ultimate/tree.h"

/* A move at a grade from GRADE_LOW up. */
ttt_thought ttt_ultimate_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                              const ttt_limit *limit);

/* A move after `budget.nodes` visits, in a manner that need be no grade's. */
ttt_thought ttt_ultimate_move_in(const ttt_position *position, ttt_manner manner, ttt_budget budget,
                                 const ttt_limit *limit);

/* Searches until the position is proved or the limit is reached. */
ttt_thought ttt_ultimate_solve(const ttt_position *position, ttt_budget budget,
                               const ttt_limit *limit);

#endif
