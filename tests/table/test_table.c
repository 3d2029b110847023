#include "support/test.h"
#include "table/table.h"

static ttt_table usual_table(uint64_t seed) {
    ttt_setup setup = ttt_setup_usual(ttt_board_classic());
    return ttt_table_new(&setup, seed);
}

static void act(ttt_table *table, ttt_verb verb, ttt_time now) {
    assert_int_equal(ttt_table_apply(table, (ttt_action){verb, 0}, now), TTT_ALLOWED);
}

static void play(ttt_table *table, const char *cells) {
    for (; *cells; cells++)
        assert_int_equal(ttt_table_apply(table, (ttt_action){TTT_PLACE, *cells - '0'}, 0), 0);
}

static void assert_tally(const ttt_table *table, int first, int draws, int second) {
    ttt_tally tally = ttt_table_tally(table);
    assert_int_equal(tally.wins[0], first);
    assert_int_equal(tally.draws, draws);
    assert_int_equal(tally.wins[1], second);
}

TEST(the_tally_runs_on_and_follows_withdrawals) {
    ttt_table table = usual_table(1);
    play(&table, "03142");
    act(&table, TTT_START_OVER, 0);
    play(&table, "012435768");
    assert_tally(&table, 1, 1, 0);
    act(&table, TTT_WITHDRAW, 0);
    assert_tally(&table, 1, 0, 0);
    act(&table, TTT_START_OVER, 0);
    assert_tally(&table, 1, 0, 0);
}

TEST(a_loss_on_time_counts_only_after_a_move) {
    ttt_table table = usual_table(1);
    act(&table, TTT_SWITCH_MODE, 0);
    act(&table, TTT_TIME_OUT, 2000);
    act(&table, TTT_START_OVER, 0);
    assert_tally(&table, 0, 0, 0);
    play(&table, "4");
    act(&table, TTT_TIME_OUT, 2000);
    assert_tally(&table, 1, 0, 0);
}

TEST(randomize_gives_either_starter_about_equally) {
    ttt_table table = usual_table(7);
    table.randomize = true;
    int second_seat_starts = 0;
    for (int game = 0; game < 1000; game++) {
        act(&table, TTT_START_OVER, 0);
        second_seat_starts += table.match.starter;
    }
    assert_in_range(second_seat_starts, 450, 550);
}

RUN_TESTS(CASE(the_tally_runs_on_and_follows_withdrawals),
          CASE(a_loss_on_time_counts_only_after_a_move),
          CASE(randomize_gives_either_starter_about_equally))
