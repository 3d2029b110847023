#include "coach/winning_line.h"

#include <stdlib.h>

enum {
    STEPS_A_BUDGET = 100,
    LEAST_STEP_MS = 2,
    MOST_STEP_MS = 20,
    GROWTH = 4,
    PATIENCE_MS = 10000
};

static ttt_budget for_one_step(ttt_budget budget) {
    budget.time_ms = ttt_clamp(budget.time_ms / STEPS_A_BUDGET, LEAST_STEP_MS, MOST_STEP_MS);
    budget.use_all_time = false;
    return budget;
}

/* Best finds the quicker wins, and most in a moment. TTT_NO_CELL if the solver finds none either.
 */
static int winning_move(const ttt_position *position, ttt_budget budget) {
    int most_ms = ttt_max(budget.time_ms, PATIENCE_MS);
    budget = for_one_step(budget);
    ttt_thought thought = ttt_engine_move(position, TTT_BEST, budget);
    while (!thought.value && budget.time_ms < most_ms && !(budget.cancel && *budget.cancel)) {
        budget.time_ms = ttt_min(budget.time_ms * GROWTH, most_ms);
        thought = ttt_engine_solve(position, budget);
    }
    return thought.value == TTT_PROVED_WIN ? thought.move : TTT_NO_CELL;
}

static int defence(const ttt_position *position, ttt_budget budget) {
    return ttt_engine_move(position, TTT_BEST, for_one_step(budget)).move;
}

static ttt_sequence play_out(const ttt_position *position, ttt_thought proof, ttt_budget budget) {
    ttt_side winner =
        proof.value == TTT_PROVED_WIN ? position->turn : ttt_other_side(position->turn);
    ttt_position at = *position;
    ttt_sequence line = {0};
    while (at.result == TTT_ONGOING) {
        int move = line.count == 0     ? proof.move
                   : at.turn == winner ? winning_move(&at, budget)
                                       : defence(&at, budget);
        if (move == TTT_NO_CELL) return (ttt_sequence){0};
        line.moves[line.count++] = (ttt_move)move;
        ttt_position_play(&at, move);
    }
    return line;
}

ttt_sequence ttt_winning_line(const ttt_position *position, ttt_thought proof, ttt_budget budget) {
    void *own_proofs = NULL;
    if (!budget.proofs) budget.proofs = &own_proofs;
    ttt_sequence line = play_out(position, proof, budget);
    free(own_proofs);
    return line;
}

bool ttt_line_keeps_every_mark(const ttt_position *position, const ttt_sequence *line) {
    ttt_position at = *position;
    for (int i = 0; i < line->count; i++) ttt_position_play(&at, line->moves[i]);
    return at.marks == position->marks + line->count;
}
