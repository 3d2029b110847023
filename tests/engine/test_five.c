/* The network and the search for five in a row. */
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "core/opening.h"
#include "engine/rows/five/five.h"
#include "engine/rows/five/judge.h"
#include "engine/rows/five/memory.h"
#include "engine/rows/tactics.h"
#include "support/exhaustive.h"
#include "support/test.h"

enum { AMPLE_MS = 600000 };

static ttt_judge judges[2];

typedef struct {
    int score;
    int promises[TTT_MAX_CELLS];
} Verdict;

static Verdict verdict_of(const ttt_judge *judge, const ttt_grid *grid, const ttt_view *view) {
    ttt_opinion opinion;
    ttt_moves moves;
    ttt_judge_score(judge, view, grid->turn, &opinion);
    ttt_judge_rank(judge, view, grid->turn, &opinion, grid_threats(grid, 0, THREAT_NONE), &moves);
    Verdict verdict = {.score = opinion.score};
    for (int promise = 0; moves.count > 0;) {
        int move = ttt_moves_take_rated(&moves, &promise);
        verdict.promises[move] = promise;
    }
    return verdict;
}

static Verdict fresh_verdict(const ttt_position *position, bool portable) {
    ttt_grid grid;
    ttt_view view;
    ttt_grid_set(&grid, position);
    ttt_judge_start(&judges[1], ttt_network_shipped(), portable, &grid, &view);
    return verdict_of(&judges[1], &grid, &view);
}

static void check_game(ttt_board board, bool portable, ttt_random *random) {
    ttt_position position = ttt_position_new(board);
    ttt_grid grid;
    ttt_view view;
    ttt_grid_set(&grid, &position);
    ttt_judge_start(judges, ttt_network_shipped(), portable, &grid, &view);
    while (position.result == TTT_ONGOING && position.count < MOST_PLIES) {
        int moves[TTT_MAX_CELLS], count = ttt_position_legal(&position, moves);
        int move = moves[ttt_random_below(random, count)];
        ttt_view before = view;
        ttt_judge_move(judges, &grid, &before, move, &view);
        ttt_grid_play(&grid, move);
        ttt_position_play(&position, move);
        Verdict kept = verdict_of(judges, &grid, &view),
                fresh = fresh_verdict(&position, !portable);
        assert_memory_equal(&kept, &fresh, sizeof kept);
    }
}

TEST(following_moves_on_one_path_equals_starting_afresh_on_the_other) {
    static const int SIDES[][2] = {{20, 20}, {15, 15}, {15, 3}, {4, 9}, {5, 5}};
    ttt_random random = {1};
    for (int i = 0; i < 2 * TTT_COUNT(SIDES); i++)
        check_game((ttt_board){SIDES[i / 2][0], SIDES[i / 2][1], FIVE, TTT_IN_A_ROW}, i % 2,
                   &random);
}

static int quarter_turned(int cell) {
    return cell % 15 * 15 + 14 - cell / 15;
}

TEST(turning_the_board_and_swapping_the_sides_changes_nothing) {
    ttt_random random = {2};
    ttt_position position = random_position(ttt_board_gomoku(), 190, &random), turned = position;
    ttt_position_pass(&turned);
    for (int cell = 0; cell < ttt_board_cells(position.board); cell++)
        turned.cells[quarter_turned(cell)] = (uint8_t)((3 - position.cells[cell]) % 3);
    Verdict verdict = fresh_verdict(&position, false), other = fresh_verdict(&turned, false);
    assert_int_equal(verdict.score, other.score);
    for (int cell = 0; cell < ttt_board_cells(position.board); cell++)
        assert_int_equal(verdict.promises[cell], other.promises[quarter_turned(cell)]);
}

static int square(const char *name) {
    int cell = TTT_NO_CELL;
    assert_int_equal(ttt_square_parse(ttt_board_gomoku(), name, strcspn(name, " "), &cell),
                     TTT_SQUARE_FOUND);
    return cell;
}

static ttt_position after(const char *moves) {
    ttt_position position = ttt_position_new(ttt_board_gomoku());
    for (const char *at = moves; at; at = strchr(at, ' ')) {
        at += *at == ' ';
        ttt_position_play(&position, square(at));
    }
    return position;
}

TEST(the_shipped_network_knows_who_leads_and_where_to_play) {
    ttt_position leading = after("h8 a1 i8 o1 h9 a15"), trailing = after("h8 a1 i8 o1 h9");
    assert_true(fresh_verdict(&leading, false).score > 2 * SCORE_SCALE);
    Verdict verdict = fresh_verdict(&trailing, false);
    assert_true(verdict.score < -SCORE_SCALE);
    assert_true(verdict.promises[square("g8")] > verdict.promises[square("o15")] + 2 * PROMISE_ONE);
}

TEST(a_network_survives_its_file) {
    static uint8_t bytes[sizeof(ttt_network)];
    static ttt_network copy;
    ttt_network_convert(bytes, ttt_network_shipped());
    ttt_network_convert(&copy, bytes);
    assert_memory_equal(&copy, ttt_network_shipped(), sizeof copy);
}

TEST(the_table_keeps_extreme_values_and_tells_keys_apart) {
    _Atomic uint64_t entry = 0;
    ttt_memory memory = {&entry, 0};
    static const ttt_recollection CASES[] = {{TTT_NO_CELL, -SCORE_WIN, 0, AT_MOST},
                                             {TTT_MAX_CELLS - 1, SCORE_WIN, DEEPEST, EXACTLY}};
    for (int i = 0; i < TTT_COUNT(CASES); i++) {
        memory_keep(memory, UINT64_MAX, CASES[i]);
        ttt_recollection found = memory_recall(memory, UINT64_MAX);
        assert_memory_equal(&found, &CASES[i], sizeof found);
        assert_int_equal(memory_recall(memory, UINT64_MAX / 2).bound, 0);
    }
}

static ttt_choice search(const ttt_position *position, int threads) {
    ttt_grid grid;
    ttt_grid_set(&grid, position);
    ttt_effort effort = {.limit = ttt_limit_start((ttt_budget){.time_ms = AMPLE_MS}),
                         .last_node = 20000};
    ttt_five_means means = {.network = ttt_network_shipped(), .threads = threads};
    return ttt_five_search(&grid, ttt_sensible_moves(&grid), means, &(ttt_random){1}, &effort);
}

TEST(the_search_finds_a_win_by_threes_that_the_prover_confirms) {
    for (int threads = 1; threads <= 3; threads++) {
        ttt_position position = after("h8 a1 i8 o1 h9 a15 j11 o15");
        ttt_choice choice = search(&position, threads);
        assert_true(choice.score > SCORE_DECIDED);
        ttt_position_play(&position, choice.move);
        assert_int_equal(ttt_engine_solve(&position, (ttt_budget){.time_ms = AMPLE_MS}).value,
                         TTT_PROVED_LOSS);
    }
}

TEST(best_makes_an_open_four_though_other_moves_win_too) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        ttt_position position = after("h8 a1 i8 a3 j8 b5 h9 c7 h10 n2");
        ttt_budget budget = {.seed = seed, .time_ms = AMPLE_MS};
        ttt_position_play(&position, ttt_engine_move(&position, TTT_BEST, budget).move);
        ttt_grid grid;
        ttt_grid_set(&grid, &position);
        assert_true(cells_several(grid.threats[!grid.turn][THREAT_WIN]));
    }
}

TEST(an_amount_of_work_repeats_on_either_path_and_is_given_to_each_thread) {
    enum { NODES = 10000 };
    ttt_position position = after("b2 c3 d2 d4");
    ttt_budget budget = {.time_ms = AMPLE_MS, .nodes = NODES};
    ttt_thought fast = ttt_engine_move(&position, TTT_BEST, budget);
    budget.portable = true;
    ttt_thought portable = ttt_engine_move(&position, TTT_BEST, budget);
    assert_int_equal(fast.move, portable.move);
    assert_int_equal(fast.expectation, portable.expectation);
    assert_int_equal(fast.nodes, portable.nodes);
    assert_in_range(fast.nodes, NODES, 2 * NODES);
    budget.threads = 2;
    assert_in_range(ttt_engine_move(&position, TTT_BEST, budget).nodes, fast.nodes,
                    fast.nodes + NODES);
}

TEST(in_renju_the_network_thinks_less_of_the_first_side) {
    ttt_position position = after("h8 a1 i8 o1 h9 a15");
    int free_score = fresh_verdict(&position, false).score;
    position.board.kind = TTT_RENJU;
    assert_true(fresh_verdict(&position, false).score < free_score);
}

TEST(a_kept_table_saves_work_and_one_from_another_board_changes_nothing) {
    ttt_position position = after("h8 a1 i8 o1 h9 a15 j11 o15"), other = position;
    ttt_kept *kept = NULL;
    ttt_budget budget = {.time_ms = AMPLE_MS, .nodes = 3000, .kept = &kept};
    ttt_thought first = ttt_engine_move(&position, TTT_BEST, budget);
    assert_true(ttt_engine_move(&position, TTT_BEST, budget).nodes < first.nodes);
    other.board.kind = TTT_EXACT;
    ttt_engine_move(&other, TTT_BEST, budget);
    assert_int_equal(ttt_engine_move(&position, TTT_BEST, budget).nodes, first.nodes);
    free(kept);
}

TEST(in_swap2_best_takes_the_side_that_leads_and_places_stones_that_are_even) {
    ttt_position strong = after("h8 a1 i8"), weak = after("a1 h8 o15"), two = after("h8 i9");
    ttt_budget budget = {.time_ms = AMPLE_MS, .nodes = 500};
    assert_int_equal(ttt_engine_swap2(&strong, TTT_BEST, budget), TTT_TAKE_FIRST);
    assert_int_equal(ttt_engine_swap2(&weak, TTT_BEST, budget), TTT_TAKE_SECOND);
    ttt_position_play(&two, ttt_engine_swap2(&two, TTT_BEST, budget));
    assert_in_range(ttt_engine_move(&two, TTT_BEST, budget).expectation, 400, 600);
}

RUN_TESTS(CASE(following_moves_on_one_path_equals_starting_afresh_on_the_other),
          CASE(turning_the_board_and_swapping_the_sides_changes_nothing),
          CASE(the_shipped_network_knows_who_leads_and_where_to_play),
          CASE(a_network_survives_its_file),
          CASE(the_table_keeps_extreme_values_and_tells_keys_apart),
          CASE(the_search_finds_a_win_by_threes_that_the_prover_confirms),
          CASE(best_makes_an_open_four_though_other_moves_win_too),
          CASE(an_amount_of_work_repeats_on_either_path_and_is_given_to_each_thread),
          CASE(in_renju_the_network_thinks_less_of_the_first_side),
          CASE(a_kept_table_saves_work_and_one_from_another_board_changes_nothing),
          CASE(in_swap2_best_takes_the_side_that_leads_and_places_stones_that_are_even))
