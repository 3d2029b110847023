/* The search that knows only the rules, and what the engine promises in every game of the table. */
#include <stdlib.h>

#include "core/notation.h"
#include "core/variant.h"
#include "engine/generic/generic.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/test.h"

enum { AMPLE_MS = 120000, KEYS = 2000000, MOST_STATES = 150000, MOST_MOVES = 60 };

/* Every position of Vanishing, solved backwards with no limit on the moves. */
static struct {
    int count, of_key[KEYS];
    ttt_position *positions;
    int plies[MOST_STATES]; /* to a forced end: odd for a win, even for a loss, or else -1 */
} states;

static int state_of(const ttt_position *position) {
    int key = position->turn == TTT_SECOND;
    for (int i = 0; i < 6; i++)
        key = 10 * key + (i < position->marks ? position->memory[i] + 1 : 0);
    if (!states.of_key[key]) {
        assert_true(states.count < MOST_STATES);
        states.positions[states.count] = *position;
        states.plies[states.count] = position->result == TTT_ONGOING ? -1 : 0;
        states.of_key[key] = ++states.count;
    }
    return states.of_key[key] - 1;
}

static int state_after(const ttt_position *position, int move) {
    ttt_position next = *position;
    next.count = 0;
    ttt_position_play(&next, move);
    return state_of(&next);
}

static void solve_vanishing(void) {
    static int next[MOST_STATES][9], choices[MOST_STATES];
    states.positions = calloc(MOST_STATES, sizeof *states.positions);
    ttt_position empty = ttt_position_new(board_named("vanishing"));
    for (int at = state_of(&empty), moves[TTT_MAX_CELLS]; at < states.count; at++) {
        choices[at] = ttt_position_legal(&states.positions[at], moves);
        for (int i = 0; i < choices[at]; i++)
            next[at][i] = state_after(&states.positions[at], moves[i]);
    }
    for (int plies = 1; plies <= MOST_MOVES; plies++)
        for (int at = 0; at < states.count; at++) {
            int ends = 0;
            for (int i = 0; i < choices[at]; i++) {
                int further = states.plies[next[at][i]];
                ends += further >= 0 && further < plies && further % 2 != plies % 2;
            }
            if (states.plies[at] < 0 && (plies % 2 ? ends > 0 : ends == choices[at]))
                states.plies[at] = plies;
        }
}

static int plies_within(int state, int left) {
    return states.plies[state] <= left ? states.plies[state] : -1;
}

/* Best must prove the value, and win soonest or lose latest. */
static void check_vanishing(const ttt_position *position, uint64_t seed) {
    int left = ttt_position_moves_left(position), plies = plies_within(state_of(position), left);
    ttt_budget budget = {.seed = seed, .time_ms = AMPLE_MS};
    ttt_thought thought = ttt_engine_move(position, TTT_BEST, budget);
    assert_int_equal(thought.value, plies < 0   ? TTT_PROVED_DRAW
                                    : plies % 2 ? TTT_PROVED_WIN
                                                : TTT_PROVED_LOSS);
    assert_int_equal(plies_within(state_after(position, thought.move), left - 1),
                     plies < 0 ? -1 : plies - 1);
}

TEST(best_is_perfect_on_sampled_positions_of_vanishing_which_an_edge_wins_in_13) {
    solve_vanishing();
    const ttt_position *empty = states.positions;
    assert_int_equal(states.plies[0], 13);
    for (int cell = 0; cell < 9; cell++)
        assert_int_equal(states.plies[state_after(empty, cell)], cell % 2 ? 12 : -1);
    check_vanishing(empty, 0);
    ttt_random random = {1};
    for (int i = 0; i < scaled(150); i++) {
        ttt_position position = states.positions[ttt_random_below(&random, states.count)];
        if (position.result != TTT_ONGOING) continue;
        bool late = position.marks == 6 && i % 2;
        position.count = late ? MOST_MOVES - 1 - i % 9 : position.marks;
        check_vanishing(&position, i);
    }
    free(states.positions);
}

TEST(by_the_rules_alone_it_agrees_with_exhaustive_search_in_games_that_have_their_own) {
    static const char *const BOARDS[] = {"4,4,3", "6,3,3,exact", "four-in-a-row", "5,4,3,gravity",
                                         "5,4,4,misere"};
    ttt_random random = {2};
    for (int i = 0; i < scaled(120); i++) {
        ttt_position position =
            random_position(board_named(BOARDS[i % TTT_COUNT(BOARDS)]), 3 + i % 7, &random);
        ttt_budget budget = {.time_ms = AMPLE_MS};
        ttt_limit limit = ttt_limit_start(budget);
        ttt_thought thought = ttt_generic_solve(
            &position, (ttt_exact_player){.search = ttt_search_by_rules}, budget, &limit);
        assert_int_equal(thought.value, value_of_score(exact_score(&position)));
        assert_int_equal(exact_score_of_move(&position, thought.move), exact_score(&position));
    }
}

/* This reaches any variant, with a row in the engine's table or without. */
TEST(best_is_perfect_in_every_game_that_fills_a_3x3_board) {
    ttt_random random = {3};
    for (ttt_kind kind = 0; ttt_variant_of(kind); kind++) {
        ttt_board board = {3, 3, 3, kind};
        if (!ttt_board_is_valid(board) || ttt_variant_of(kind)->most_moves) continue;
        for (int game = 0; game < scaled(10); game++) {
            ttt_position position = ttt_position_new(board);
            for (int moves[TTT_MAX_CELLS], count; (count = ttt_position_legal(&position, moves));) {
                ttt_budget budget = {.seed = game, .time_ms = AMPLE_MS};
                ttt_thought thought = ttt_engine_move(&position, TTT_BEST, budget);
                assert_int_equal(thought.value, value_of_score(exact_score(&position)));
                assert_int_equal(thought.value,
                                 value_of_score(exact_score_of_move(&position, thought.move)));
                ttt_position_play(&position, moves[ttt_random_below(&random, count)]);
            }
            assert_int_equal(ttt_engine_solve(&position, (ttt_budget){0}).value,
                             value_of_score(exact_score(&position)));
        }
    }
}

TEST(in_misere_only_the_centre_holds_the_draw) {
    for (int cell = 0; cell < 9; cell++) {
        ttt_position position = ttt_position_new(board_named("misere"));
        ttt_budget budget = {.seed = cell, .time_ms = AMPLE_MS};
        assert_int_equal(ttt_engine_move(&position, TTT_BEST, budget).move, 4);
        ttt_position_play(&position, cell);
        assert_int_equal(ttt_engine_solve(&position, budget).value,
                         cell == 4 ? TTT_PROVED_DRAW : TTT_PROVED_WIN);
    }
}

static void play_a_game(ttt_board board, ttt_level level, const atomic_bool *cancel) {
    ttt_position position = ttt_position_new(board);
    while (position.result == TTT_ONGOING && position.count < MOST_MOVES) {
        ttt_budget budget = {.seed = position.count, .time_ms = 4, .cancel = cancel};
        ttt_thought thought = ttt_engine_move(&position, level, budget);
        assert_int_equal(ttt_position_can_play(&position, thought.move), TTT_ALLOWED);
        assert_in_range(thought.expectation, 0, 1000);
        ttt_position_play(&position, thought.move);
    }
}

TEST(every_level_moves_legally_in_every_game_even_when_cut_short) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    atomic_bool cancelled = true;
    for (ttt_level level = TTT_RANDOM; level <= TTT_BEST; level++) {
        for (int i = 0, count = ttt_named_games(games); i < count; i++) {
            play_a_game(games[i]->board, level, NULL);
            play_a_game(games[i]->board, level, &cancelled);
        }
        for (ttt_kind kind = 0; ttt_variant_of(kind); kind++)
            if (!ttt_variant_of(kind)->one_size)
                play_a_game((ttt_board){20, 20, 5, kind}, level, NULL);
    }
}

TEST(a_seed_repeats_a_search_that_proves_nothing) {
    ttt_position position = ttt_position_after(board_named("9,7,4,gravity"), "e e");
    ttt_budget budget = {.seed = 5, .time_ms = AMPLE_MS};
    ttt_thought one = ttt_engine_move(&position, TTT_HARD, budget);
    ttt_thought other = ttt_engine_move(&position, TTT_HARD, budget);
    assert_int_equal(one.value, TTT_UNPROVED);
    assert_int_equal(one.move, other.move);
    assert_int_equal(one.expectation, other.expectation);
    assert_int_equal(one.nodes, other.nodes);
}

RUN_TESTS(CASE(best_is_perfect_on_sampled_positions_of_vanishing_which_an_edge_wins_in_13),
          CASE(by_the_rules_alone_it_agrees_with_exhaustive_search_in_games_that_have_their_own),
          CASE(best_is_perfect_in_every_game_that_fills_a_3x3_board),
          CASE(in_misere_only_the_centre_holds_the_draw),
          CASE(every_level_moves_legally_in_every_game_even_when_cut_short),
          CASE(a_seed_repeats_a_search_that_proves_nothing))
