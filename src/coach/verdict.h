/* What a review says of each move. Moves count from 1. */
#ifndef TTT_COACH_VERDICT_H
#define TTT_COACH_VERDICT_H

#include "coach/hint.h"
#include "coach/review.h"

typedef enum {
    TTT_FINE,
    TTT_MISTAKE,    /* by an estimate */
    TTT_BLUNDER,    /* the game is proved lost now, and was not before */
    TTT_MISSED_WIN, /* a win was proved before, and is gone */
} ttt_fault;

typedef struct {
    ttt_fault fault;
    bool proved; /* no part of the verdict is an estimate */
    int better;  /* TTT_NO_CELL for a move that is fine */
} ttt_verdict;

/* A move that has not been judged yet is fine, and not proved so. So is move 0, the start. */
ttt_verdict ttt_verdict_on(const ttt_review *review, int move);

/* Untranslated sentences, for a verdict with a fault. Each says what is proved and what is not. */
const char *ttt_verdict_text(ttt_verdict verdict);

/* For a move with a fault: what to play instead, and why. */
ttt_hint ttt_better_move(const ttt_review *review, int move);

/* How much it matters to spend more time on a move: 0 if that would change nothing. */
int ttt_doubt_about(const ttt_review *review, int move);

/* The costliest of the loser's moves since they last stood even, or 0. */
int ttt_find_losing_move(const ttt_review *review);

/* The move that the player in a seat has most to learn from: the one that lost the game, or else
 * their last fault. TTT_NO_SEAT stands for both. 0 if there is none, or not all has been seen. */
int ttt_key_move(const ttt_review *review, int seat);

/* The first move with a fault after `move`, going round at the end. 0 if there is none. */
int ttt_next_fault(const ttt_review *review, int move);

#endif
