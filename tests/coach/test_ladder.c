/* Ratings, and the ladder that they are measured against. */
#include <math.h>

#include "coach/ladder.h"
#include "core/notation.h"
#include "core/variant.h"
#include "engine/engine.h"
#include "support/test.h"

/* From "Example of the Glicko-2 system". Its author rounds at each step, hence the margins. */
TEST(glickmans_worked_example) {
    static const ttt_rated_game GAMES[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    ttt_rating rating = ttt_rating_after((ttt_rating){1500, 200, 0.06}, GAMES, TTT_COUNT(GAMES));
    assert_true(fabs(rating.points - 1464.06) < 0.02);
    assert_true(fabs(rating.deviation - 151.52) < 0.01);
    assert_true(fabs(rating.volatility - 0.05999) < 0.00001);
}

TEST(a_rating_settles_where_the_results_put_it) {
    ttt_standing standing = ttt_standing_new(ttt_board_gomoku());
    for (int game = 0; game < 300; game++)
        ttt_standing_add(&standing, TTT_MEDIUM, game % 4 ? 1 : -1);
    int lead = ttt_rating_points(standing.rating) - ttt_level_rating(standing.board, TTT_MEDIUM);
    assert_in_range(lead, 160, 230); /* three wins in four are 191 points */
    assert_int_equal(standing.plotted, TTT_PLOTTED_GAMES + 1);
    assert_in_range(ttt_standing_change(&standing), 1, 15);
}

TEST(any_run_of_results_leaves_a_rating_in_bounds) {
    ttt_random random = {1};
    for (int run = 0; run < 40; run++) {
        ttt_standing standing = ttt_standing_new(ttt_board_gomoku());
        for (int game = 0; game < 500; game++) {
            ttt_level level =
                ttt_level_on_rung(run % 2 ? ttt_random_below(&random, TTT_LEVELS) : game % 2 * 9);
            ttt_standing_add(&standing, level,
                             run % 5 < 3 ? run % 5 - 1 : ttt_random_below(&random, 3) - 1);
            assert_in_range(ttt_rating_points(standing.rating), 100, 6000);
        }
    }
}

TEST(beating_hard_is_worth_more_than_many_wins_against_random) {
    ttt_standing bold = ttt_standing_new(ttt_board_gomoku()), timid = bold;
    ttt_standing_add(&bold, TTT_HARD, 1);
    for (int game = 0; game < 50; game++) ttt_standing_add(&timid, TTT_RANDOM, 1);
    assert_true(bold.rating.points > timid.rating.points);
}

typedef struct {
    int least, most;
} Steps;

static Steps steps_on(ttt_board board) {
    Steps steps = {.least = INT16_MAX};
    int below = ttt_level_rating(board, TTT_RANDOM);
    assert_int_equal(below, TTT_RANDOM_RATING);
    for (int rung = 1; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        if (!ttt_ladder_shows(board, level)) continue;
        int step = ttt_level_rating(board, level) - below;
        steps = (Steps){ttt_min(steps.least, step), ttt_max(steps.most, step)};
        below += step;
    }
    return steps;
}

TEST(every_named_game_has_ratings_that_rise_in_even_steps) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++) {
        Steps steps = steps_on(games[i]->board);
        assert_true(steps.least >= 80 && steps.most < 2 * steps.least);
    }
}

/* The stronger level's share of 100 points. */
static int share_of(ttt_board board, int rung, int games, ttt_random *random) {
    int halves = 0;
    for (int game = 0; game < games; game++) {
        ttt_position position = ttt_position_new(board);
        ttt_side own = game % 2 ? TTT_FIRST : TTT_SECOND;
        while (position.result == TTT_ONGOING) {
            ttt_level level = ttt_level_on_rung(rung - (position.turn != own));
            ttt_budget budget = {.seed = ttt_random_next(random), .time_ms = 600000};
            ttt_position_play(&position, ttt_engine_move(&position, level, budget).move);
        }
        halves += position.result == TTT_DRAW ? 1 : 2 * (position.result == (ttt_result)own);
    }
    return 50 * halves / games;
}

/* The upper rungs think too long for a test. */
TEST(the_lower_rungs_play_as_their_ratings_say) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    ttt_random random = {1};
    for (int i = 0, count = ttt_named_games(games); i < count; i++) {
        ttt_board board = games[i]->board;
        for (int rung = 1; rung <= 2 && board.k < 5 + (board.kind == TTT_IN_A_ROW); rung++) {
            int step = ttt_level_rating(board, ttt_level_on_rung(rung)) -
                       ttt_level_rating(board, ttt_level_on_rung(rung - 1));
            int expected = (int)(100 / (1 + pow(10, -step / 400.0)));
            assert_in_range(share_of(board, rung, 120, &random), expected - 12, expected + 12);
        }
    }
}

static const char *next_after(ttt_board board, const char *name, int outcome) {
    ttt_standing standing = ttt_standing_new(board);
    ttt_level level;
    assert_true(ttt_level_parse(name, &level));
    ttt_standing_add(&standing, level, outcome);
    return ttt_level_name(ttt_next_opponent(&standing, level, outcome));
}

TEST(the_next_opponent_is_up_after_a_win_and_down_after_a_loss) {
    assert_string_equal(next_after(ttt_board_gomoku(), "1", 1), "frog");
    assert_string_equal(next_after(ttt_board_gomoku(), " Frog ", -1), "random");
    assert_string_equal(next_after(ttt_board_gomoku(), "10", 1), "best");
    assert_string_equal(next_after(ttt_board_gomoku(), "random", -1), "random");
    assert_string_equal(next_after(ttt_board_classic(), "best", 0), "best");
    assert_string_equal(next_after(ttt_board_classic(), "random", 0), "frog");
    assert_string_equal(next_after(ttt_board_classic(), "easy", 1), "medium"); /* past Pig */
}

TEST(the_first_offer_is_the_rung_above_all_that_are_beaten) {
    ttt_standing standing = ttt_standing_new(ttt_board_classic());
    assert_string_equal(ttt_level_name(ttt_level_to_climb(&standing)), "frog");
    standing.beaten = 1U << TTT_RANDOM | 1U << TTT_EASY;
    assert_int_equal(ttt_level_to_climb(&standing), TTT_MEDIUM); /* past Pig */
    standing.beaten = 1U << TTT_BEST;
    assert_int_equal(ttt_level_to_climb(&standing), TTT_BEST);
}

RUN_TESTS(CASE(glickmans_worked_example), CASE(a_rating_settles_where_the_results_put_it),
          CASE(any_run_of_results_leaves_a_rating_in_bounds),
          CASE(beating_hard_is_worth_more_than_many_wins_against_random),
          CASE(every_named_game_has_ratings_that_rise_in_even_steps),
          CASE(the_lower_rungs_play_as_their_ratings_say),
          CASE(the_next_opponent_is_up_after_a_win_and_down_after_a_loss),
          CASE(the_first_offer_is_the_rung_above_all_that_are_beaten))
