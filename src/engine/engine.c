#include "engine/engine.h"

#include "engine/classic.h"
#include "engine/rows/rows.h"
#include "engine/thought.h"
#include "engine/ultimate/ultimate.h"

/* Whoever is to move in a finished game has not won it. */
static ttt_thought verdict(const ttt_position *position) {
    ttt_value value = position->result == TTT_DRAW ? TTT_PROVED_DRAW : TTT_PROVED_LOSS;
    return (ttt_thought){
        .move = TTT_NO_CELL, .value = value, .expectation = ttt_proved_expectation(value)};
}

static ttt_thought choose(const ttt_position *position, ttt_level level, ttt_budget budget,
                          const ttt_limit *limit) {
    if (level == TTT_RANDOM) return ttt_random_thought(position, budget.seed);
    if (position->board.kind == TTT_ULTIMATE)
        return ttt_ultimate_move(position, level, budget, limit);
    if (ttt_board_equal(position->board, ttt_board_classic()))
        return ttt_classic_move(position, level, budget.seed);
    return ttt_rows_move(position, level, budget, limit);
}

ttt_thought ttt_engine_move(const ttt_position *position, ttt_level level, ttt_budget budget) {
    if (position->result != TTT_ONGOING) return verdict(position);
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = choose(position, level, budget, &limit);
    thought.ms = ttt_limit_elapsed_ms(&limit);
    return thought;
}

ttt_thought ttt_engine_solve(const ttt_position *position, ttt_budget budget) {
    if (position->result != TTT_ONGOING) return verdict(position);
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = position->board.kind == TTT_ULTIMATE
                              ? ttt_ultimate_solve(position, budget, &limit)
                              : ttt_rows_solve(position, budget, &limit);
    thought.ms = ttt_limit_elapsed_ms(&limit);
    return thought;
}
