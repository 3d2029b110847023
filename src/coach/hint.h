/* A good move, and why it is good in plain words. */
#ifndef TTT_COACH_HINT_H
#define TTT_COACH_HINT_H

#include "engine/engine.h"

typedef enum {
    TTT_IT_WINS,
    TTT_IT_BLOCKS,
    TTT_IT_FORKS,
    TTT_IT_STOPS_A_FORK,
    TTT_IT_FORCES_A_WIN,
    TTT_IT_RESISTS,
    TTT_IT_THREATENS,
    TTT_IT_TAKES_A_BOARD,
    TTT_IT_SAVES_A_BOARD,
    TTT_IT_HOLDS_THE_DRAW,
    TTT_IT_LOOKS_BEST,
} ttt_reason;

typedef struct {
    int move;
    ttt_reason reason;
} ttt_advice;

/* Asks the engine, in a game that is not over. */
ttt_advice ttt_advise(const ttt_position *position, ttt_budget budget);

/* The plainest reason for a legal move, given what is proved of the position. */
ttt_reason ttt_explain(const ttt_position *position, int move, ttt_value value);

/* Untranslated, with no full stop: "it wins the game". */
const char *ttt_reason_text(ttt_reason reason);

#endif
