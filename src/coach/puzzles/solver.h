/* One attempt at one puzzle: the player's moves, the replies and the refutations. Whoever shows it
 * runs the searches that it asks for, and keeps the time. */
#ifndef TTT_COACH_PUZZLES_SOLVER_H
#define TTT_COACH_PUZZLES_SOLVER_H

#include "coach/hint.h"
#include "coach/puzzles/attempt.h"

typedef enum { TTT_DAILY, TTT_PUZZLES, TTT_MISTAKES, TTT_LESSON } ttt_exercise_kind;

typedef struct {
    ttt_exercise_kind kind;
    int lesson, step;
} ttt_exercise;

typedef enum {
    TTT_ASKING,
    TTT_JUDGING,   /* the player's move is on the board, and wants ttt_solver_take_judgement */
    TTT_REPLYING,  /* it was right, and the reply is held back for a moment */
    TTT_REFUTED,   /* it was not, and is still on the board */
    TTT_REVEALING, /* it wants ttt_solver_take_answer */
    TTT_DONE,
} ttt_phase;

typedef struct {
    ttt_exercise exercise;
    ttt_puzzle puzzle;
    ttt_phase phase;
    ttt_match match;
    ttt_task task;           /* what is left of the puzzle's */
    ttt_judgement judgement; /* of the latest move */
    int judged_count;        /* of the moves up to and with that one */
    bool plays_out;      /* a refutation is played move by move, because marks vanish during it */
    ttt_sequence answer; /* from the position on the board, once it has been asked for */
    ttt_hint reason;     /* for the puzzle's first move, once it is solved */
    bool failed;         /* by a wrong move, or by asking for the answer */
} ttt_solver;

void ttt_solver_begin(ttt_solver *solver, ttt_exercise exercise, const ttt_puzzle *puzzle);

/* Only while it is asking. */
TTT_MUST_USE ttt_refusal ttt_solver_move(ttt_solver *solver, int cell);

/* Takes back a move that was refuted. False if there is none. */
bool ttt_solver_retry(ttt_solver *solver);

/* Gives up, if it is asking. */
void ttt_solver_reveal(ttt_solver *solver);

/* The position in which the move that is being judged was made. */
ttt_position ttt_solver_judged_position(const ttt_solver *solver);

void ttt_solver_take_judgement(ttt_solver *solver, const ttt_judgement *judgement);
void ttt_solver_take_answer(ttt_solver *solver, const ttt_sequence *answer);

/* How long after the last move ttt_solver_reply is due; 0 if nothing waits to be played. */
int ttt_solver_pause_ms(const ttt_solver *solver);
void ttt_solver_reply(ttt_solver *solver);

/* Whether a right move has been answered. */
bool ttt_solver_has_moved_on(const ttt_solver *solver);

/* A puzzle may be skipped, but not a lesson's step or the daily one. */
bool ttt_solver_may_go_on(const ttt_solver *solver);

bool ttt_exercise_ends_lesson(ttt_exercise exercise);

/* What the board shows beside its marks. The pointers may be NULL, and lead into the solver. */
typedef struct {
    int suggested; /* a cell, or TTT_NO_CELL */
    const ttt_sequence *numbered;
    const ttt_diagram *reason;
    bool faulted; /* the last move is the wrong one */
} ttt_solver_signs;

ttt_solver_signs ttt_solver_signs_of(const ttt_solver *solver);

#endif
