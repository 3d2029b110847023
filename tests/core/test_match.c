#include "core/match.h"
#include "support/test.h"

static ttt_refusal act(ttt_match *match, ttt_verb verb, int value, ttt_time now) {
    return ttt_match_apply(match, (ttt_action){verb, value}, now);
}

static void play(ttt_match *match, const char *cells, ttt_time now) {
    for (; *cells; cells++) assert_int_equal(act(match, TTT_PLACE, *cells - '0', now), TTT_ALLOWED);
}

static ttt_match competitive_from(ttt_time now) {
    ttt_match match = ttt_match_new(ttt_board_classic(), 2000);
    assert_int_equal(act(&match, TTT_SWITCH_MODE, 0, now), TTT_ALLOWED);
    return match;
}

TEST(withdrawing_goes_from_a_win_down_to_the_empty_board) {
    ttt_match match = ttt_match_new(ttt_board_classic(), 2000);
    play(&match, "03142", 0);
    assert_int_equal(ttt_match_winner(&match), 0);
    for (int left = 4; left >= 0; left--) {
        assert_int_equal(act(&match, TTT_WITHDRAW, 0, 0), TTT_ALLOWED);
        assert_int_equal(match.position.count, left);
        assert_int_equal(ttt_match_turn(&match), left % 2);
        assert_false(ttt_match_is_over(&match));
    }
    assert_int_equal(act(&match, TTT_WITHDRAW, 0, 0), TTT_NO_MOVES);
}

TEST(peaceful_has_no_clock) {
    ttt_match match = ttt_match_new(ttt_board_classic(), 2000);
    assert_int_equal(act(&match, TTT_TIME_OUT, 0, 1000000000), TTT_TIME_REMAINS);
    play(&match, "4", 1000000000);
}

TEST(the_first_move_is_timed_too) {
    ttt_match match = competitive_from(500);
    assert_int_equal(act(&match, TTT_TIME_OUT, 0, 2499), TTT_TIME_REMAINS);
    assert_int_equal(act(&match, TTT_PLACE, 4, 2500), TTT_OUT_OF_TIME);
    assert_int_equal(act(&match, TTT_TIME_OUT, 0, 2500), TTT_ALLOWED);
    assert_int_equal(ttt_match_winner(&match), 1);
    assert_int_equal(ttt_match_time_left(&match, 9000), 0);
    assert_int_equal(act(&match, TTT_PLACE, 4, 2500), TTT_GAME_OVER);
}

TEST(each_move_gets_its_own_time) {
    ttt_match match = competitive_from(0);
    play(&match, "4", 1999);
    assert_int_equal(ttt_match_deadline(&match), 3999);
    assert_int_equal(act(&match, TTT_PLACE, 4, 3000), TTT_TAKEN);
    assert_int_equal(ttt_match_time_left(&match, 3000), 999);
}

TEST(the_clock_stops_when_the_game_ends) {
    ttt_match match = competitive_from(0);
    play(&match, "0314", 100);
    play(&match, "2", 700);
    assert_true(ttt_match_deadline(&match) == TTT_NEVER);
    assert_int_equal(ttt_match_time_left(&match, 60000), 1400);
    assert_int_equal(act(&match, TTT_TIME_OUT, 0, 60000), TTT_GAME_OVER);
}

TEST(the_winner_is_a_seat_whoever_started) {
    ttt_match match = ttt_match_new(ttt_board_classic(), 2000);
    assert_int_equal(act(&match, TTT_SWITCH_STARTER, 0, 0), TTT_ALLOWED);
    play(&match, "03142", 0);
    assert_int_equal(ttt_match_winner(&match), 1);
}

TEST(only_an_applied_action_makes_a_revision) {
    ttt_match match = competitive_from(0);
    play(&match, "4", 0);
    uint32_t revision = match.revision;
    assert_int_equal(act(&match, TTT_SWITCH_MODE, 0, 0), TTT_GAME_UNDER_WAY);
    assert_int_equal(act(&match, TTT_WITHDRAW, 0, 0), TTT_PEACEFUL_ONLY);
    assert_int_equal(match.revision, revision);
    assert_int_equal(act(&match, TTT_START_OVER, 0, 0), TTT_ALLOWED);
    assert_int_equal(match.revision, revision + 1);
}

RUN_TESTS(CASE(withdrawing_goes_from_a_win_down_to_the_empty_board), CASE(peaceful_has_no_clock),
          CASE(the_first_move_is_timed_too), CASE(each_move_gets_its_own_time),
          CASE(the_clock_stops_when_the_game_ends), CASE(the_winner_is_a_seat_whoever_started),
          CASE(only_an_applied_action_makes_a_revision))
