/* Exact search over the plain rules. It leaves no move out, so what it finds is proved. */
#ifndef TTT_ENGINE_GENERIC_LOOKAHEAD_H
#define TTT_ENGINE_GENERIC_LOOKAHEAD_H

#include "engine/facts.h"

/* Starts as {.facts = ...}, and lasts from one question to the next. */
typedef struct {
    ttt_facts facts;
    ttt_side attacker;
    int finisher[TTT_SECOND + 1];                 /* each side's latest move that ended a game */
    int64_t merit[TTT_SECOND + 1][TTT_MAX_CELLS]; /* a side tries its cells in this order */
} ttt_lookahead;

/* Whether `side` can force a win in an open position within so many plies, which are at least 1 and
 * no more than the game has left. The answer means nothing if the effort has stopped. */
typedef bool ttt_exact_search(ttt_lookahead *lookahead, const ttt_position *position, ttt_side side,
                              int plies);

ttt_exact_search ttt_search_by_rules;

#endif
