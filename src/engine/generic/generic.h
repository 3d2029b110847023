/* The computer player for any variant, from its rules alone. The position must be open, and the
 * grade at least low. */
#ifndef TTT_ENGINE_GENERIC_GENERIC_H
#define TTT_ENGINE_GENERIC_GENERIC_H

#include "engine/generic/lookahead.h"
#include "engine/generic/sampling.h"
#include "engine/grade.h"

typedef struct {
    ttt_exact_search
        *search; /* ttt_search_by_rules, or a quicker one that gives the same answers */
    /* A search that proves most positions outright also sorts their moves, best first. Or NULL. */
    void (*order)(const ttt_position *position, ttt_candidates *candidates);
} ttt_exact_player;

ttt_thought ttt_generic_move(const ttt_position *position, ttt_exact_player exact, ttt_grade grade,
                             ttt_budget budget, const ttt_limit *limit);

ttt_thought ttt_generic_solve(const ttt_position *position, ttt_exact_player exact,
                              ttt_budget budget, const ttt_limit *limit);

#endif
