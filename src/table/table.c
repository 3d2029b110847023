#include "table/table.h"

ttt_table ttt_table_new(uint64_t seed) {
    return (ttt_table){
        .match = ttt_match_new(ttt_board_classic(), TTT_CLASSIC_MOVE_MS),
        .seats = {{.mark = "O"}, {.mark = "X"}},
        .random = {seed},
    };
}

ttt_tally ttt_table_tally(const ttt_table *table) {
    const ttt_match *match = &table->match;
    ttt_tally tally = table->earlier;
    /* A clock that ran out before anyone moved was no game. */
    if (!ttt_match_is_over(match) || match->position.count == 0) return tally;
    int winner = ttt_match_winner(match);
    if (winner == TTT_NO_SEAT)
        tally.draws++;
    else
        tally.wins[winner]++;
    return tally;
}

ttt_refusal ttt_table_can(const ttt_table *table, ttt_action action, ttt_time now) {
    ttt_refusal refusal = ttt_match_can(&table->match, action, now);
    if (refusal) return refusal;
    if (action.verb == TTT_SWITCH_STARTER && table->randomize) return TTT_STARTER_IS_RANDOM;
    return TTT_ALLOWED;
}

ttt_refusal ttt_table_apply(ttt_table *table, ttt_action action, ttt_time now) {
    ttt_refusal refusal = ttt_table_can(table, action, now);
    if (refusal) return refusal;
    if (action.verb == TTT_START_OVER || action.verb == TTT_SWITCH_MODE) {
        table->earlier = ttt_table_tally(table);
        action.value = table->randomize ? ttt_random_below(&table->random, TTT_SEATS) : 0;
    }
    return ttt_match_apply(&table->match, action, now);
}
