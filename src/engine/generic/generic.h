/* The computer player for any variant, from its rules alone. The position must be open, and the
 * grade at least low. */
#ifndef TTT_ENGINE_GENERIC_GENERIC_H
#define TTT_ENGINE_GENERIC_GENERIC_H

#include "engine/generic/lookahead.h"
#include "engine/grade.h"

/* `exact` is ttt_search_by_rules, or a quicker search that gives the same answers. */
ttt_thought ttt_generic_move(const ttt_position *position, ttt_exact_search *exact, ttt_grade grade,
                             ttt_budget budget, const ttt_limit *limit);

ttt_thought ttt_generic_solve(const ttt_position *position, ttt_exact_search *exact,
                              ttt_budget budget, const ttt_limit *limit);

#endif
