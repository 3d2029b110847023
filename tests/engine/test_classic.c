/* The 3x3 player, in every open position. */
#include "core/levels.h"
#include "support/exhaustive.h"
#include "support/test.h"

static ttt_position positions[OPEN_CLASSIC_POSITIONS];

static ttt_thought think(const ttt_position *position, ttt_level level, uint64_t seed) {
    return ttt_engine_move(position, level, (ttt_budget){.seed = seed});
}

TEST(best_wins_quickest_and_loses_slowest) {
    assert_int_equal(open_classic_positions(positions), OPEN_CLASSIC_POSITIONS);
    for (int i = 0; i < OPEN_CLASSIC_POSITIONS; i++) {
        int score = exact_score(&positions[i]);
        for (int seed = 3 * i; seed < 3 * i + 3; seed++) {
            ttt_thought thought = think(&positions[i], TTT_BEST, seed);
            assert_int_equal(exact_score_of_move(&positions[i], thought.move), score);
            assert_int_equal(thought.value, value_of_score(score));
        }
    }
}

static int count_errors(ttt_level level) {
    int errors = 0, count = open_classic_positions(positions);
    for (int i = 0; i < count; i++) {
        int move = think(&positions[i], level, i).move;
        errors += value_of_score(exact_score_of_move(&positions[i], move)) !=
                  value_of_score(exact_score(&positions[i]));
    }
    return errors;
}

TEST(each_level_errs_less_than_the_one_below) {
    int below = count_errors(TTT_RANDOM);
    for (int rung = 1; rung < TTT_LEVELS; rung++) {
        int errors = count_errors(ttt_level_on_rung(rung));
        assert_true(errors < below);
        below = errors;
    }
}

TEST(hard_loses_some_games_to_best_and_draws_most) {
    enum { GAMES = 200 };
    ttt_random seeds = {1};
    int losses = 0;
    for (int game = 0; game < GAMES; game++) {
        ttt_position position = ttt_position_new(ttt_board_classic());
        while (position.result == TTT_ONGOING) {
            ttt_level level = position.count % 2 == game % 2 ? TTT_BEST : TTT_HARD;
            ttt_position_play(&position, think(&position, level, ttt_random_next(&seeds)).move);
        }
        losses += position.result != TTT_DRAW;
    }
    assert_in_range(losses, GAMES / 5, GAMES * 2 / 5);
}

/* After a corner seven replies of eight lose, and after any other opening four. */
TEST(best_varies_its_opening_and_favours_corners) {
    enum { GAMES = 200 };
    ttt_position empty = ttt_position_new(ttt_board_classic());
    int chosen[9] = {0};
    for (int seed = 0; seed < GAMES; seed++) chosen[think(&empty, TTT_BEST, seed).move]++;
    for (int cell = 0; cell < 9; cell++) assert_true(chosen[cell] > 0);
    assert_true(chosen[0] + chosen[2] + chosen[6] + chosen[8] > GAMES * 3 / 5);
}

RUN_TESTS(CASE(best_wins_quickest_and_loses_slowest), CASE(each_level_errs_less_than_the_one_below),
          CASE(hard_loses_some_games_to_best_and_draws_most),
          CASE(best_varies_its_opening_and_favours_corners))
