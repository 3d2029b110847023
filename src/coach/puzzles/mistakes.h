/* Puzzles from a player's own missed wins and blunders. */
#ifndef TTT_COACH_PUZZLES_MISTAKES_H
#define TTT_COACH_PUZZLES_MISTAKES_H

#include "coach/puzzles/solving.h"

typedef struct {
    ttt_puzzle puzzle; /* with one answer, though there may be more */
    int played;
} ttt_mistake;

enum { TTT_MISTAKES_A_GAME = 2 };

typedef struct {
    int count;
    ttt_mistake mistakes[TTT_MISTAKES_A_GAME];
} ttt_mistakes;

/* The latest of one side's in a game. Of the budget it takes the cancel. */
ttt_mistakes ttt_find_mistakes(const ttt_match *match, ttt_side side, ttt_budget budget);

#endif
