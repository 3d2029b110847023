/* What the window and the browser say during a puzzle or a lesson. */
#ifndef TTT_WORDS_PUZZLE_WORDS_H
#define TTT_WORDS_PUZZLE_WORDS_H

#include "coach/puzzles/solver.h"
#include "words/sentence.h"

const char *exercise_title(ttt_exercise exercise);

/* What a lesson teaches at that step. */
const char *exercise_teaching(ttt_exercise exercise);

/* "Win in 3", or "Find the defence". */
Sentence task_title(ttt_task task);

Sentence streak_words(int days);

Sentence solver_heading(const ttt_solver *solver);

/* How the puzzle is shown to its player. */
typedef struct {
    const char *mark; /* the name of theirs */
    bool flipped;     /* row 1 is at the bottom */
    int played;       /* the move that they once made, if it is a mistake of their own */
} SolverSight;

/* What to do now, or how the last move went. */
Sentence solver_prompt(const ttt_solver *solver, SolverSight sight);

/* The label of the button that goes on. */
const char *solver_next_label(const ttt_solver *solver);

#endif
