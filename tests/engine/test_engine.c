/* What the engine's interface promises on every board. */
#include <pthread.h>
#include <sched.h>

#include "core/levels.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/test.h"

/* A search that ignored its cancel would outlast the test's own time limit. */
enum { AMPLE_MS = 3600000 };

static atomic_int allocations, failing_from;

void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    int number = ++allocations;
    return failing_from && number >= failing_from ? NULL : __real_calloc(count, size);
}

static void assert_legal(const ttt_position *position, ttt_thought thought) {
    assert_int_equal(ttt_position_can_play(position, thought.move), TTT_ALLOWED);
    assert_in_range(thought.expectation, 0, 1000);
}

static ttt_thought think(const ttt_position *position, ttt_level level, uint64_t seed) {
    ttt_thought thought =
        ttt_engine_move(position, level, (ttt_budget){.seed = seed, .time_ms = AMPLE_MS});
    assert_legal(position, thought);
    return thought;
}

TEST(a_finished_game_has_a_value_and_no_move) {
    ttt_position lost = picture(3, "xxX/oo./..."), drawn = picture(3, "xox/xoo/oxX");
    ttt_thought thought = ttt_engine_move(&lost, TTT_RANDOM, (ttt_budget){0});
    assert_int_equal(thought.move, TTT_NO_CELL);
    assert_int_equal(thought.value, TTT_PROVED_LOSS);
    assert_int_equal(thought.expectation, 0);
    thought = ttt_engine_solve(&drawn, (ttt_budget){0});
    assert_int_equal(thought.move, TTT_NO_CELL);
    assert_int_equal(thought.value, TTT_PROVED_DRAW);
    assert_int_equal(thought.expectation, 500);
}

TEST(every_level_from_easy_up_wins_rather_than_blocks) {
    ttt_position classic = picture(3, "xx./oo./..."), wide = picture(4, "xxx../ooo../.....");
    for (ttt_level level = TTT_EASY; level <= TTT_BEST; level++) {
        for (int seed = 0; seed < 20; seed++) {
            assert_int_equal(think(&classic, level, seed).move, 2);
            assert_int_equal(think(&wide, level, seed).move, 3);
        }
    }
}

static bool stops_the_three(int move) {
    return move == 20 || move == 24;
}

TEST(pig_sometimes_overlooks_an_open_three_and_hard_never) {
    ttt_position position =
        picture(5, "........./........./...xxx.../........./........./...oo..../.........");
    ttt_level pig;
    assert_true(ttt_level_parse("pig", &pig));
    int by_pig = 0, by_hard = 0;
    for (int seed = 0; seed < 20; seed++) {
        by_pig += stops_the_three(think(&position, pig, seed).move);
        by_hard += stops_the_three(think(&position, TTT_HARD, seed).move);
    }
    assert_in_range(by_pig, 1, 17);
    assert_int_equal(by_hard, 20);
}

TEST(a_forced_move_takes_little_work) {
    ttt_position position = ttt_position_new(ttt_board_gomoku());
    static const int MOVES[] = {0, 112, 1, 113, 2, 128, 3};
    for (int i = 0; i < TTT_COUNT(MOVES); i++) ttt_position_play(&position, MOVES[i]);
    ttt_thought thought = think(&position, TTT_BEST, 0);
    assert_int_equal(thought.move, 4);
    assert_in_range(thought.nodes, 1, 20000);
    assert_true(thought.expectation > 500);
}

TEST(a_seed_repeats_a_search_and_other_seeds_vary_it) {
    ttt_position position = picture(5, "x..../...../...../...../....o");
    for (ttt_level level = TTT_RANDOM; level <= TTT_BEST; level++) {
        ttt_thought first = think(&position, level, 0), again = think(&position, level, 0);
        assert_int_equal(first.move, again.move);
        assert_int_equal(first.nodes, again.nodes);
        assert_int_equal(first.expectation, again.expectation);
        int seed = 1;
        while (seed < 10 && think(&position, level, seed).move == first.move) seed++;
        assert_true(seed < 10);
    }
}

TEST(best_opens_in_the_middle_and_replies_in_contact) {
    ttt_position position = ttt_position_new(ttt_board_gomoku());
    for (int turn = 0, near = 112; turn < 2; turn++, near = position.last) {
        int move = ttt_engine_move(&position, TTT_BEST, (ttt_budget){.time_ms = 20}).move;
        assert_in_range(move % 15, near % 15 - 1, near % 15 + 1);
        assert_in_range(move / 15, near / 15 - 1, near / 15 + 1);
        ttt_position_play(&position, move);
    }
}

TEST(five_in_a_row_opens_in_the_very_centre) {
    for (int side = 5; side <= 15; side += 10) {
        ttt_position empty = ttt_position_new((ttt_board){side, side, 5, TTT_IN_A_ROW});
        for (ttt_level level = TTT_EASY; level <= TTT_BEST; level++)
            assert_int_equal(think(&empty, level, side).move, side * side / 2);
    }
}

TEST(hurried_games_are_legal_on_odd_boards) {
    static const char *const BOARDS[] = {"3,15,3", "15,3,6",  "4,4,4",
                                         "8,7,5",  "15,15,3", "ultimate"};
    ttt_random random = {1};
    for (int i = 0; i < 3 * TTT_COUNT(BOARDS); i++) {
        ttt_board board = {0};
        assert_true(ttt_board_parse(BOARDS[i / 3], &board));
        ttt_position position = ttt_position_new(board);
        while (position.result == TTT_ONGOING) {
            ttt_level level = (ttt_level)ttt_random_below(&random, TTT_BEST + 1);
            ttt_thought thought = ttt_engine_move(&position, level, (ttt_budget){.time_ms = 2});
            assert_legal(&position, thought);
            ttt_position_play(&position, thought.move);
        }
    }
}

TEST(a_failed_allocation_still_gives_a_legal_move) {
    for (int i = 0; i < 5; i++) {
        int first = 1 + i / 2;
        ttt_position position = picture(5 - i % 2, "x...../..o.../....../......");
        failing_from = first;
        allocations = 0;
        assert_legal(&position, ttt_engine_move(&position, TTT_BEST, (ttt_budget){.time_ms = 20}));
        assert_true(allocations >= first);
        allocations = 0;
        assert_legal(&position, ttt_engine_solve(&position, (ttt_budget){.time_ms = 20}));
    }
    failing_from = 0;
}

typedef struct {
    const ttt_position *position;
    const atomic_bool *cancel;
    bool solving;
    ttt_thought thought;
} Job;

static void *work(void *argument) {
    Job *job = argument;
    ttt_budget budget = {.time_ms = AMPLE_MS, .use_all_time = true, .cancel = job->cancel};
    job->thought = job->solving ? ttt_engine_solve(job->position, budget)
                                : ttt_engine_move(job->position, TTT_BEST, budget);
    return NULL;
}

TEST(another_thread_cancels_searches_that_run_together) {
    enum { JOBS = 2, TABLES_EACH = 3 };
    ttt_position position = ttt_position_new(ttt_board_gomoku());
    atomic_bool cancel = false;
    Job jobs[JOBS];
    pthread_t threads[JOBS];
    allocations = 0;
    for (int i = 0; i < JOBS; i++) {
        jobs[i] = (Job){.position = &position, .cancel = &cancel, .solving = i == 1};
        assert_int_equal(pthread_create(&threads[i], NULL, work, &jobs[i]), 0);
    }
    while (allocations < JOBS * TABLES_EACH) sched_yield(); /* until both are in their last stage */
    cancel = true;
    for (int i = 0; i < JOBS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < JOBS; i++) {
        assert_legal(&position, jobs[i].thought);
        assert_int_equal(jobs[i].thought.value, TTT_UNPROVED);
    }
}

RUN_TESTS(CASE(a_finished_game_has_a_value_and_no_move),
          CASE(every_level_from_easy_up_wins_rather_than_blocks),
          CASE(pig_sometimes_overlooks_an_open_three_and_hard_never),
          CASE(a_forced_move_takes_little_work),
          CASE(a_seed_repeats_a_search_and_other_seeds_vary_it),
          CASE(best_opens_in_the_middle_and_replies_in_contact),
          CASE(five_in_a_row_opens_in_the_very_centre), CASE(hurried_games_are_legal_on_odd_boards),
          CASE(a_failed_allocation_still_gives_a_legal_move),
          CASE(another_thread_cancels_searches_that_run_together))
