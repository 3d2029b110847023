/* Who stood better through a game, and which moves went wrong. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include "coach/assess.h"
#include "core/match.h"

/* Every position gets a glance, from the last to the first, since the end decided the game. Those
 * around the moves in doubt are then checked for longer, and again, while time is left. */
typedef enum { TTT_UNSEEN, TTT_GLANCED, TTT_CHECKED, TTT_RECHECKED } ttt_care;

typedef struct {
    ttt_match match;
    ttt_thought thoughts[TTT_MAX_MOVES + 1]; /* on the position after so many moves */
    uint8_t cares[TTT_MAX_MOVES + 1];        /* a ttt_care each */
    int glance_ms, allowed_ms, spent_ms;
    int losing_move; /* the loser's move that lost the game; 0 if none did, or it is not known yet
                      */
} ttt_review;

enum { TTT_REVIEW_THREADS = 2 };

/* Positions that can be judged side by side. It is a copy, so that another thread can have it. */
typedef struct {
    int count;
    int ms; /* that it took */
    struct ttt_review_item {
        int moves; /* before the position */
        ttt_care care;
        int time_ms;
        ttt_position position;
        int loser; /* a move that is proved to lose, or TTT_NO_CELL */
        ttt_thought thought;
    } items[TTT_REVIEW_THREADS];
} ttt_review_work;

void ttt_review_start(ttt_review *review, const ttt_match *match);

/* Turns to other moves, and keeps what is known of the positions that they share. */
void ttt_review_follow(ttt_review *review, const ttt_match *match);

/* It has no items once the review is complete. */
ttt_review_work ttt_review_next(const ttt_review *review);

/* Fills in the thoughts. Of the budget it takes the threads, the cancel, and any time as a cap. */
void ttt_review_do(ttt_review_work *work, ttt_budget budget);

void ttt_review_record(ttt_review *review, const ttt_review_work *work);

/* Those three, until the review is complete. A time in the budget is for the whole of it. */
void ttt_review_finish(ttt_review *review, ttt_budget budget);

/* Takes a proof that was found elsewhere, of the position after so many moves. */
void ttt_review_learn(ttt_review *review, int moves, ttt_thought proof);

/* From 0 to 99, for one that is not complete. */
int ttt_review_percent(const ttt_review *review);

#endif
