#include "coach/winning_line.h"

enum { FIRST_TRY_MS = 20, GROWTH = 4 };

/* Best finds the quicker wins, and most in a moment. TTT_NO_CELL if the solver finds none either.
 */
static int winning_move(const ttt_position *position, ttt_budget budget) {
    int most_ms = budget.time_ms;
    budget.time_ms = FIRST_TRY_MS;
    ttt_thought thought = ttt_assess(position, budget);
    while (!thought.value && budget.time_ms < most_ms && !(budget.cancel && *budget.cancel)) {
        budget.time_ms = ttt_min(budget.time_ms * GROWTH, most_ms);
        thought = ttt_engine_solve(position, budget);
    }
    return thought.value == TTT_PROVED_WIN ? thought.move : TTT_NO_CELL;
}

static int defence(const ttt_position *position, ttt_budget budget) {
    budget.time_ms = FIRST_TRY_MS;
    return ttt_engine_move(position, TTT_BEST, budget).move;
}

ttt_sequence ttt_winning_line(const ttt_position *position, ttt_thought proof, ttt_budget budget) {
    ttt_side winner =
        proof.value == TTT_PROVED_WIN ? position->turn : ttt_other_side(position->turn);
    ttt_position at = *position;
    ttt_sequence line = {0};
    budget.use_all_time = false;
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
