/* One attempt at one puzzle: the player's moves, the replies and the refutations. */
#ifndef TTT_PAGES_PUZZLE_SOLVER_H
#define TTT_PAGES_PUZZLE_SOLVER_H

#include "desktop/app/app.h"

typedef enum {
    PHASE_LOADING,
    PHASE_EMPTY, /* there is no puzzle to set */
    PHASE_ASKING,
    PHASE_JUDGING,   /* the player's move is on the board */
    PHASE_REPLYING,  /* it was right, and the reply is held back for a moment */
    PHASE_REFUTED,   /* it was not, and is still on the board */
    PHASE_REVEALING, /* the answer is being looked for */
    PHASE_SOLVED,
} Phase;

typedef struct {
    Exercise exercise;
    int pack; /* that puzzles are picked from */
    bool pack_chosen;
    int day; /* of the daily puzzle */
    StoredMistake mistake;

    Phase phase;
    uint32_t serial; /* grows with each question to the engine or the disk */
    ttt_puzzle puzzle;
    ttt_table table;
    ttt_task task;           /* what is left of the puzzle's */
    ttt_judgement judgement; /* of the latest move */
    int judged_count;        /* of the moves up to and with that one */
    bool plays_out;      /* a refutation is played move by move, because marks vanish during it */
    ttt_sequence answer; /* from the position on the board, once it has been asked for */
    ttt_hint reason;     /* for the puzzle's first move, once it is solved */
    bool failed;         /* by a wrong move, or by asking for the answer */
    bool rated;          /* the attempt has changed the rating... */
    int change;          /* ...by this much */
    ttt_time placed_at[TTT_MAX_CELLS], moved_at;
} Solver;

void solver_begin(App *app, Solver *solver, const ttt_puzzle *puzzle);
void solver_move(App *app, Solver *solver, int cell);

/* Takes back a move that was refuted. */
void solver_retry(App *app, Solver *solver);
void solver_reveal(App *app, Solver *solver);

/* A puzzle may be skipped, but not a lesson's step or the daily one. */
bool solver_may_go_on(const Solver *solver);

bool solver_ends_lesson(const Solver *solver);

/* A lesson speaks of top and bottom, so its board is never turned over. */
bool solver_flips_board(const App *app, const Solver *solver);

Job solver_job(const Solver *solver);
void solver_take_answer(App *app, Solver *solver, const Answer *answer);

/* TTT_NEVER if no reply, or move of a refutation, is waiting. */
ttt_time solver_reply_due(const Solver *solver);
void solver_reply_if_due(App *app, Solver *solver);

#endif
