/* The quick exact searches, against the one that uses only the rules. */
#include <stdlib.h>

#include "core/notation.h"
#include "engine/generic/lookahead.h"
#include "engine/within.h"
#include "support/test.h"

enum { AMPLE_MS = 3600000, FACTS = 1 << 14 };

static bool wins_by_rules(const ttt_position *position, ttt_side side, int turns) {
    static ttt_fact facts[FACTS];
    for (int i = 0; i < FACTS; i++) facts[i] = (ttt_fact){0};
    ttt_effort effort = {.limit = ttt_limit_start((ttt_budget){.time_ms = AMPLE_MS})};
    ttt_lookahead lookahead = {.facts = {facts, FACTS, &effort}};
    effort_allow(&effort, ENDLESS_NODES);
    int plies = ttt_min(2 * turns - (position->turn == side), ttt_position_moves_left(position));
    return ttt_search_by_rules(&lookahead, position, side, plies);
}

/* Counts the wins that take all of `turns`, so that the test is known to have met some. */
static int compare(ttt_within *within, const ttt_position *position, int turns) {
    int longest = 0;
    for (ttt_side side = TTT_FIRST; side <= TTT_SECOND; side++) {
        bool before = false;
        for (int n = 1; n <= turns; n++) {
            bool wins = wins_by_rules(position, side, n);
            assert_int_equal(ttt_wins_within(within, position, side, n),
                             wins ? TTT_WINS : TTT_DOES_NOT_WIN);
            longest += n == turns && wins && !before;
            before = wins;
        }
    }
    return longest;
}

/* Over the last few positions of each game. */
static void compare_in_games(const char *name, int games, int last, int turns) {
    ttt_board board;
    assert_true(ttt_board_parse(name, &board));
    ttt_random random = {2};
    int longest = 0;
    for (int game = 0; game < games; game++) {
        ttt_within *within = ttt_within_new((ttt_budget){.time_ms = AMPLE_MS});
        ttt_match match = ttt_match_new(board, 1);
        while (!ttt_match_is_over(&match)) {
            ttt_budget budget = {.seed = ttt_random_next(&random), .time_ms = AMPLE_MS};
            int move = ttt_engine_move_with(&match.position, (ttt_skill){.care = 240}, budget).move;
            assert_int_equal(ttt_match_apply(&match, (ttt_action){TTT_PLACE, move}, 0),
                             TTT_ALLOWED);
        }
        for (int moves = ttt_max(match.position.count - last, 0); moves < match.position.count;
             moves++) {
            ttt_position position = ttt_match_position_at(&match, moves);
            longest += compare(within, &position, turns);
        }
        free(within);
    }
    assert_true(longest > 0);
}

TEST(in_freestyle_rows) {
    compare_in_games("6,5,4", 6, 8, 3);
    compare_in_games("8,8,5", 5, 8, 3);
}

TEST(in_exact_rows) {
    compare_in_games("6,4,3,exact", 6, 6, 3);
}

TEST(in_renju) {
    compare_in_games("renju", 3, 4, 2);
}

TEST(in_ultimate) {
    compare_in_games("ultimate", 6, 9, 4);
}

TEST(a_search_that_runs_out_of_nodes_says_so) {
    ttt_position position = ttt_position_after(ttt_board_gomoku(), "h8 h9 i8");
    ttt_within *within = ttt_within_new((ttt_budget){.nodes = 100, .time_ms = AMPLE_MS});
    assert_int_equal(ttt_wins_within(within, &position, TTT_FIRST, 9), TTT_UNDECIDED);
    ttt_within_allow(within, 100000);
    assert_int_equal(ttt_wins_within(within, &position, TTT_FIRST, 2), TTT_DOES_NOT_WIN);
    free(within);
}

RUN_TESTS(CASE(in_freestyle_rows), CASE(in_exact_rows), CASE(in_renju), CASE(in_ultimate),
          CASE(a_search_that_runs_out_of_nodes_says_so))
