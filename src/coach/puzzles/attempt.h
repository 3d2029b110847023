/* Judging the moves of someone who is solving a puzzle or a lesson. */
#ifndef TTT_COACH_PUZZLES_ATTEMPT_H
#define TTT_COACH_PUZZLES_ATTEMPT_H

#include "coach/puzzles/solving.h"

typedef enum {
    TTT_SOLVED,
    TTT_GOES_ON,    /* the move is right, and the line is the reply to it */
    TTT_TOO_SLOW,   /* it still wins, but not in time; that is not held against the player */
    TTT_LETS_GO,    /* the line is a reply after which there is no win in time */
    TTT_LOSES,      /* the line is the opponent's win */
    TTT_OFF_TARGET, /* there is nothing more to show */
} ttt_ruling;

typedef struct {
    ttt_ruling ruling;
    ttt_sequence line; /* from the position after the move */
} ttt_judgement;

static inline bool ttt_is_failure(ttt_ruling ruling) {
    return ruling >= TTT_LETS_GO;
}

/* For a legal move. These two take only the budget's cancel. */
ttt_judgement ttt_rule_on_move(const ttt_position *position, ttt_task task, int move,
                               ttt_budget budget);

/* A way to solve the task, with the best replies. It has no moves if none was found. */
ttt_sequence ttt_show_answer(const ttt_position *position, ttt_task task, ttt_budget budget);

/* An untranslated sentence or two. */
const char *ttt_ruling_text(ttt_ruling ruling);

#endif
