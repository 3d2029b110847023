#include "support/pictures.h"
#include "support/test.h"
#include "table/advice.h"

static ttt_advice advice_for(int k, const char *rows) {
    ttt_position position = picture(k, rows);
    return ttt_advise(&position, (ttt_budget){.seed = 1});
}

TEST(it_wins_rather_than_blocks) {
    ttt_advice advice = advice_for(3, "xx./oo./...");
    assert_int_equal(advice.move, 2);
    assert_int_equal(advice.reason, TTT_IT_WINS);
}

TEST(it_blocks) {
    ttt_advice advice = advice_for(3, "xx./.o./...");
    assert_int_equal(advice.move, 2);
    assert_int_equal(advice.reason, TTT_IT_BLOCKS);
}

TEST(it_forks) {
    assert_int_equal(advice_for(3, "xo./.x./..o").reason, TTT_IT_FORKS);
}

TEST(it_stops_a_fork_by_making_a_threat) {
    ttt_advice advice = advice_for(3, "x../.o./..x");
    assert_int_equal(advice.move % 2, 1);
    assert_int_equal(advice.reason, TTT_IT_STOPS_A_FORK);
}

TEST(an_open_three_is_a_fork_in_the_making) {
    ttt_position position = picture(5, "o......../........./...xxx.../........./........o");
    assert_int_equal(ttt_explain(&position, 20, TTT_UNPROVED), TTT_IT_STOPS_A_FORK);
    assert_int_equal(ttt_explain(&position, 1, TTT_UNPROVED), TTT_IT_LOOKS_BEST);
}

TEST(in_ultimate_a_move_takes_or_saves_a_small_board) {
    ttt_position position = ttt_position_new(ttt_board_ultimate());
    position.cells[ttt_cell_at(0, 0)] = position.cells[ttt_cell_at(0, 1)] = TTT_FIRST;
    position.cells[ttt_cell_at(0, 3)] = position.cells[ttt_cell_at(0, 4)] = TTT_SECOND;
    assert_int_equal(ttt_explain(&position, ttt_cell_at(0, 2), TTT_UNPROVED), TTT_IT_TAKES_A_BOARD);
    assert_int_equal(ttt_explain(&position, ttt_cell_at(0, 5), TTT_UNPROVED), TTT_IT_SAVES_A_BOARD);
    assert_int_equal(ttt_explain(&position, ttt_cell_at(0, 8), TTT_UNPROVED), TTT_IT_LOOKS_BEST);
}

TEST(a_quiet_move_is_explained_by_what_is_proved) {
    assert_int_equal(advice_for(3, ".../.../...").reason, TTT_IT_HOLDS_THE_DRAW);
    assert_int_equal(advice_for(3, ".o./.x./...").reason, TTT_IT_FORCES_A_WIN);
}

RUN_TESTS(CASE(it_wins_rather_than_blocks), CASE(it_blocks), CASE(it_forks),
          CASE(it_stops_a_fork_by_making_a_threat), CASE(an_open_three_is_a_fork_in_the_making),
          CASE(in_ultimate_a_move_takes_or_saves_a_small_board),
          CASE(a_quiet_move_is_explained_by_what_is_proved))
