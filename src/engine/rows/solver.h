/* Finds a position's value by putting questions to the prover. */
#ifndef TTT_ENGINE_ROWS_SOLVER_H
#define TTT_ENGINE_ROWS_SOLVER_H

#include "engine/rows/prover.h"

typedef struct {
    ttt_value value;
    int move; /* for a win or a draw, a move that keeps it */
} ttt_solution;

/* Spends at most about `nodes`. Attacks beyond `widest` are not tried, and it takes ATTACK_ANYHOW
 * to prove a draw. */
ttt_solution ttt_solve(ttt_prover *prover, const ttt_grid *grid, ttt_attack widest, uint64_t nodes,
                       ttt_effort *effort);

/* Whether `move` is proved to keep a win or a draw, within `nodes`. It must not win at once. */
bool ttt_solve_keeps(ttt_prover *prover, const ttt_grid *grid, int move, ttt_value value,
                     uint64_t nodes, ttt_effort *effort);

/* The most promising of `cells`, less those that the opponent is proved to beat with a run of
 * threats. If that leaves none, all of them. */
ttt_cells ttt_safe_moves(ttt_prover *prover, const ttt_grid *grid, ttt_cells cells,
                         ttt_effort *effort);

#endif
