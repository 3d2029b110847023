#include "coach/hint.h"
#include "core/notation.h"
#include "core/random.h"
#include "core/variant.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/test.h"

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

static bool can_win_at_once(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    while (count > 0 && !wins_at_once(position, moves[count - 1])) count--;
    return count > 0;
}

static void check_fork(ttt_position position, int move) {
    ttt_position_play(&position, move);
    int replies[TTT_MAX_CELLS], count = ttt_position_legal(&position, replies);
    assert_true(count > 0);
    while (count-- > 0) {
        ttt_position next = position;
        ttt_position_play(&next, replies[count]);
        assert_true(can_win_at_once(&next));
    }
}

/* The games are random, but pass over wins so that they last. */
TEST(on_small_boards_of_every_rule_a_fork_wins_whatever_the_reply) {
    ttt_random random = {1};
    int forks = 0;
    for (ttt_kind kind = 0; ttt_variant_of(kind); kind++) {
        ttt_board board = {5, 4, 3, kind};
        if (!ttt_board_is_valid(board)) board = ttt_variant_of(kind)->games[0].board;
        for (int game = 0; game < 40 && ttt_board_cells(board) <= 20; game++) {
            ttt_position position = ttt_position_new(board);
            for (int moves[TTT_MAX_CELLS], count; (count = ttt_position_legal(&position, moves));) {
                int move = moves[ttt_random_below(&random, count)];
                if (wins_at_once(&position, move) && ttt_random_below(&random, 20)) continue;
                if (ttt_explain(&position, move, TTT_UNPROVED) == TTT_IT_FORKS) {
                    check_fork(position, move);
                    forks++;
                }
                ttt_position_play(&position, move);
            }
        }
    }
    assert_true(forks > 50);
}

TEST(in_vanishing_a_line_through_the_mark_that_goes_needs_no_block) {
    ttt_position doomed = ttt_position_after(board_named("vanishing"), "b2 a1 c3 b1 a2 b3");
    ttt_position lasting = ttt_position_after(board_named("vanishing"), "b2 b3 c3 b1 a2 a1");
    assert_int_not_equal(ttt_explain(&doomed, 2, TTT_UNPROVED), TTT_IT_BLOCKS);
    assert_int_equal(ttt_explain(&lasting, 2, TTT_UNPROVED), TTT_IT_BLOCKS);
}

TEST(white_may_be_advised_a_square_that_is_forbidden_to_black) {
    ttt_position position = ttt_position_after(board_named("renju"), "g8 a1 i8 c1 h7 e1 h9");
    assert_int_equal(ttt_explain(&position, 7 * 15 + 7, TTT_UNPROVED), TTT_IT_LOOKS_BEST);
}

RUN_TESTS(CASE(on_small_boards_of_every_rule_a_fork_wins_whatever_the_reply),
          CASE(in_vanishing_a_line_through_the_mark_that_goes_needs_no_block),
          CASE(white_may_be_advised_a_square_that_is_forbidden_to_black),
          CASE(it_wins_rather_than_blocks), CASE(it_blocks), CASE(it_forks),
          CASE(it_stops_a_fork_by_making_a_threat), CASE(an_open_three_is_a_fork_in_the_making),
          CASE(in_ultimate_a_move_takes_or_saves_a_small_board),
          CASE(a_quiet_move_is_explained_by_what_is_proved))
