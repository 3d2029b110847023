#include "coach/assess.h"

/* A search that sees the end stops early, and what is left of its time goes to the prover. */
ttt_thought ttt_assess(const ttt_position *position, ttt_budget budget) {
    ttt_thought thought = ttt_engine_move(position, TTT_BEST, budget);
    int lead = ttt_max(thought.expectation, TTT_FULL_POINT - thought.expectation);
    budget.time_ms = (budget.time_ms ? budget.time_ms : TTT_USUAL_THINKING_MS) - thought.ms;
    if (thought.value || lead < TTT_SUREST_GUESS || budget.time_ms <= 0) return thought;
    ttt_thought proof = ttt_engine_solve(position, budget);
    if (proof.value == TTT_PROVED_LOSS) proof.move = thought.move; /* the longer defence */
    return proof.value ? proof : thought;
}

ttt_thought ttt_thought_before(ttt_thought after, int move) {
    ttt_value value = after.value == TTT_PROVED_WIN    ? TTT_PROVED_LOSS
                      : after.value == TTT_PROVED_LOSS ? TTT_PROVED_WIN
                                                       : after.value;
    return (ttt_thought){
        .move = move, .value = value, .expectation = TTT_FULL_POINT - after.expectation};
}

ttt_thought ttt_assess_move(const ttt_position *position, int move, ttt_budget budget) {
    ttt_position next = ttt_position_with(position, move);
    return ttt_thought_before(ttt_assess(&next, budget), move);
}
