/* Who stood better through a game, and where it went wrong. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include "core/match.h"
#include "engine/engine.h"

/* The engine's view of one position. */
typedef struct {
    bool proved;
    int best;        /* its move there, or TTT_NO_CELL at the end */
    int expectation; /* the first side's, from 0 to 1000 */
} ttt_verdict;

/* Positions are judged from the last back to the first, since the end is what decided the game. */
typedef struct {
    ttt_match match;
    int pending; /* positions 0 to pending - 1 have no verdict yet */
    ttt_verdict verdicts[TTT_MAX_MOVES + 1];
} ttt_review;

void ttt_review_start(ttt_review *review, const ttt_match *match);

/* Takes the engine's thought on the position after `pending - 1` moves. */
void ttt_review_record(ttt_review *review, ttt_thought thought);

/* Moves count from 1. A mistake threw away much, and the engine knows another move. */
bool ttt_review_is_mistake(const ttt_review *review, int move);

/* Whether the positions before and after a move are both proved. */
bool ttt_review_is_certain(const ttt_review *review, int move);

/* The loser's move that lost the game. 0 if none did, or the review is not yet complete. */
int ttt_review_losing_move(const ttt_review *review);

#endif
