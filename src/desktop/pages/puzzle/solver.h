/* An attempt at a puzzle in the window: its sounds, its jobs for the engine, and what is noted of
 * it. */
#ifndef TTT_PAGES_PUZZLE_SOLVER_H
#define TTT_PAGES_PUZZLE_SOLVER_H

#include "desktop/app/app.h"

typedef enum { PUZZLE_LOADING, PUZZLE_NONE, PUZZLE_SET } Supply;

typedef struct {
    ttt_exercise exercise;
    int pack; /* that puzzles are picked from */
    bool pack_chosen;
    int day; /* of the daily puzzle */
    StoredMistake mistake;

    Supply supply;
    uint32_t serial; /* grows with each question to the engine or the disk */
    ttt_solver attempt;
    ttt_table table; /* with the attempt's match */
    bool rated;      /* the attempt has changed the rating... */
    int change;      /* ...by this much */
    ttt_time placed_at[TTT_MAX_CELLS], moved_at;
} Solver;

void solver_begin(App *app, Solver *solver, const ttt_puzzle *puzzle);

/* These are for a puzzle that has been set. */
void solver_move(App *app, Solver *solver, int cell);
void solver_retry(App *app, Solver *solver);
void solver_reveal(App *app, Solver *solver);

/* A lesson speaks of top and bottom, so its board is never turned over. */
bool solver_flips_board(const App *app, const Solver *solver);

Job solver_job(const Solver *solver);
void solver_take_answer(App *app, Solver *solver, const Answer *answer);

/* TTT_NEVER if no reply, or move of a refutation, is waiting. */
ttt_time solver_reply_due(const Solver *solver);
void solver_reply_if_due(App *app, Solver *solver);

#endif
