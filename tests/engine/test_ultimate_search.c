#include <stdlib.h>

#include "engine/ultimate/growth.h"
#include "ultimate_thinking.h"

/* The linker sends the engine's allocations here. */
static bool out_of_memory;
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_malloc(size_t size) {
    return out_of_memory ? NULL : __real_malloc(size);
}

static ttt_thought think(const ttt_position *position, ttt_grade grade, uint64_t seed) {
    return think_with(position, grade, (ttt_budget){.seed = seed});
}

/* 1, 0 or -1 for the side to move, by the plain rules. */
static int exhaust(ttt_position position) {
    if (position.result != TTT_ONGOING) return position.result == TTT_DRAW ? 0 : -1;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(&position, moves), best = -1;
    for (int i = 0; i < count && best < 1; i++)
        best = ttt_max(best, -exhaust(after(position, moves[i])));
    return best;
}

static void assert_proof(const ttt_position *position, ttt_thought thought, int truth) {
    static const ttt_value VALUES[] = {TTT_PROVED_LOSS, TTT_PROVED_DRAW, TTT_PROVED_WIN};
    assert_int_equal(thought.value, VALUES[truth + 1]);
    assert_int_equal(thought.expectation, 500 * (truth + 1));
    assert_int_equal(-exhaust(after(*position, thought.move)), truth);
}

TEST(proofs_agree_with_exhaustive_search) {
    ttt_random random = {1};
    int seen[3] = {0};
    for (int i = 0; i < 200; i++) {
        ttt_position position = random_position(&random, 4 + i % 7);
        int truth = exhaust(position);
        seen[truth + 1]++;
        assert_proof(&position, solve(&position, 1), truth);
        ttt_thought hasty = think(&position, GRADE_MIDDLE, i);
        if (hasty.value != TTT_UNPROVED) assert_proof(&position, hasty, truth);
    }
    for (int i = 0; i < TTT_COUNT(seen); i++) assert_true(seen[i] > 15);
}

TEST(easy_takes_a_move_that_wins_the_game) {
    ttt_random random = {2};
    for (int chances = 0; chances < 100;) {
        ttt_position position = random_position(&random, 16);
        ttt_result win = (ttt_result)ttt_position_turn(&position);
        int moves[TTT_MAX_CELLS], count = ttt_position_legal(&position, moves), wins = 0;
        for (int i = 0; i < count; i++) wins += after(position, moves[i]).result == win;
        if (wins == 0) continue;
        assert_int_equal(after(position, think(&position, GRADE_LOW, chances++).move).result, win);
    }
}

TEST(a_seed_repeats_a_search_and_other_seeds_vary_it) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    int changes = 0, previous = TTT_NO_CELL;
    for (int seed = 0; seed < 8; seed++) {
        ttt_thought one = think(&empty, GRADE_HIGH, seed), two = think(&empty, GRADE_HIGH, seed);
        assert_int_equal(one.move, two.move);
        assert_int_equal(one.expectation, two.expectation);
        assert_int_equal(one.nodes, two.nodes);
        assert_int_equal(one.value, TTT_UNPROVED);
        assert_in_range(one.expectation, 400, 750);
        changes += one.move != previous;
        previous = one.move;
    }
    assert_true(changes > 2);
}

TEST(best_is_brief_over_a_forced_move) {
    ttt_random random = {3};
    ttt_position position;
    int moves[TTT_MAX_CELLS];
    do position = random_position(&random, 40);
    while (ttt_position_legal(&position, moves) > 1);
    assert_in_range(think(&position, GRADE_FULL, 0).nodes, 1, 4400);
}

TEST(a_cancelled_search_gives_a_legal_move_and_no_proof) {
    ttt_position position = after(ttt_position_new(ttt_board_ultimate()), 40);
    atomic_bool cancel = true;
    ttt_budget budget = {.time_ms = AMPLE_MS, .cancel = &cancel};
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = ttt_ultimate_solve(&position, budget, &limit);
    assert_int_equal(ttt_position_can_play(&position, thought.move), TTT_ALLOWED);
    assert_int_equal(thought.value, TTT_UNPROVED);
    assert_int_equal(thought.nodes, 1);
}

TEST(without_memory_it_still_searches) {
    ttt_position position = after(ttt_position_new(ttt_board_ultimate()), 40);
    uint64_t usual = think(&position, GRADE_HIGH, 0).nodes;
    out_of_memory = true;
    uint64_t visits = think(&position, GRADE_HIGH, 0).nodes;
    out_of_memory = false;
    assert_int_equal(visits, usual);
}

TEST(both_paths_search_alike_for_the_visits_asked) {
    ttt_random random = {4};
    for (int cells = 81; cells > 40; cells -= 10) {
        ttt_position position = random_position(&random, cells);
        ttt_budget budget = {.seed = cells, .nodes = 4000};
        ttt_thought usual = think_with(&position, GRADE_FULL, budget);
        budget.portable = true;
        ttt_thought portable = think_with(&position, GRADE_FULL, budget);
        assert_int_equal(usual.move, portable.move);
        assert_int_equal(usual.expectation, portable.expectation);
        assert_int_equal(usual.nodes, portable.nodes);
        if (usual.value == TTT_UNPROVED) assert_int_equal(usual.nodes, budget.nodes);
    }
}

TEST(a_kept_tree_proves_with_less_work_what_a_new_one_proves) {
    ttt_random random = {5};
    uint64_t fresh_nodes = 0, kept_nodes = 0;
    for (int i = 0; i < 30; i++) {
        ttt_kept *kept = NULL;
        ttt_position position = random_position(&random, 20);
        ttt_budget budget = {.nodes = 1500, .kept = &kept};
        position = after(position, think_with(&position, GRADE_FULL, budget).move);
        if (!position.result) position = after(position, think(&position, GRADE_HIGH, 0).move);
        if (!position.result) {
            budget.nodes = 1000000;
            ttt_thought fresh = solve(&position, 1),
                        later = think_with(&position, GRADE_FULL, budget);
            assert_int_equal(later.value, fresh.value);
            fresh_nodes += fresh.nodes;
            kept_nodes += later.nodes;
        }
        free(kept);
    }
    assert_true(kept_nodes < fresh_nodes);
}

TEST(a_tree_kept_from_another_position_changes_nothing) {
    ttt_random random = {6};
    ttt_position one = random_position(&random, 60), other = random_position(&random, 60);
    ttt_kept *kept = NULL;
    think_with(&other, GRADE_FULL, (ttt_budget){.nodes = 500, .kept = &kept});
    assert_non_null(kept);
    ttt_thought fresh = think_with(&one, GRADE_FULL, (ttt_budget){.nodes = 500});
    ttt_thought later = think_with(&one, GRADE_FULL, (ttt_budget){.nodes = 500, .kept = &kept});
    assert_int_equal(later.move, fresh.move);
    assert_int_equal(later.expectation, fresh.expectation);
    free(kept);
}

TEST(a_tree_that_fills_its_pool_is_cut_back_and_still_proves) {
    static ttt_node nodes[700];
    ttt_random random = {7};
    int cut = 0;
    for (int i = 0; i < 12; i++) {
        ttt_position position = random_position(&random, 17);
        ttt_limit limit = ttt_limit_start((ttt_budget){.time_ms = AMPLE_MS});
        ttt_tree tree = {ttt_grids_get(), ttt_bitboard_from(ttt_grids_get(), &position),
                         .pool = {.nodes = nodes, .capacity = TTT_COUNT(nodes)},
                         .manner = {.network = ttt_ultimate_network_shipped()}};
        ttt_tree_start(&tree, NULL);
        ttt_tree_grow(&tree, 20000);
        if (!tree.pool.ran_out) continue;
        ttt_grow_to(&tree, (ttt_goal){.visits = 20000, .limit = &limit}, 1 + i % 2);
        if (!ttt_node_is_proved(&tree.root)) continue;
        assert_int_equal(500 * (TTT_WON - tree.root.at_least), solve(&position, 1).expectation);
        cut++;
    }
    assert_true(cut > 0);
}

TEST(the_shipped_network_opens_in_the_middle_board_and_favours_the_first_side) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_thought thought = think_with(&empty, GRADE_FULL, (ttt_budget){.nodes = 3000});
    assert_int_equal(ttt_small_board_of(thought.move), 4);
    assert_in_range(thought.expectation, 520, 800);
}

RUN_TESTS(CASE(proofs_agree_with_exhaustive_search), CASE(easy_takes_a_move_that_wins_the_game),
          CASE(a_seed_repeats_a_search_and_other_seeds_vary_it),
          CASE(best_is_brief_over_a_forced_move),
          CASE(a_cancelled_search_gives_a_legal_move_and_no_proof),
          CASE(without_memory_it_still_searches),
          CASE(both_paths_search_alike_for_the_visits_asked),
          CASE(a_kept_tree_proves_with_less_work_what_a_new_one_proves),
          CASE(a_tree_kept_from_another_position_changes_nothing),
          CASE(a_tree_that_fills_its_pool_is_cut_back_and_still_proves),
          CASE(the_shipped_network_opens_in_the_middle_board_and_favours_the_first_side))
