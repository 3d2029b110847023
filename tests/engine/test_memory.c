/* The budget's cap on hash tables. */
#include "engine/engine.h"
#include "support/test.h"

/* The prover's table comes first, then the search's. */
enum { PROVER, SEARCH, WATCHED };

static size_t sizes[WATCHED];
static int allocations;

void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    if (allocations < WATCHED) sizes[allocations++] = count * size;
    return __real_calloc(count, size);
}

static size_t bytes_under(uint64_t cap, int k, bool solving) {
    ttt_position position = ttt_position_new((ttt_board){15, 15, k, TTT_IN_A_ROW});
    ttt_position_play(&position, 0);
    ttt_budget budget = {.time_ms = 20, .table_bytes = cap};
    allocations = 0;
    ttt_thought thought = solving ? ttt_engine_solve(&position, budget)
                                  : ttt_engine_move(&position, TTT_BEST, budget);
    assert_int_equal(ttt_position_can_play(&position, thought.move), TTT_ALLOWED);
    assert_int_equal(allocations, WATCHED);
    return sizes[PROVER] + sizes[SEARCH];
}

TEST(the_tables_fit_a_cap_and_use_a_fair_part_of_it) {
    for (uint64_t cap = 1024; cap < 8000000; cap *= 3) {
        assert_in_range(bytes_under(cap, 5, false), cap / 4, cap);
        assert_in_range(bytes_under(cap, 6, false), cap / 4, cap);
        assert_in_range(bytes_under(cap, 5, true), cap / 4, cap);
    }
}

TEST(an_ample_cap_changes_nothing) {
    assert_int_equal(bytes_under(UINT64_MAX, 5, false), bytes_under(0, 5, false));
    assert_int_equal(bytes_under(UINT64_MAX, 5, true), bytes_under(0, 5, true));
}

RUN_TESTS(CASE(the_tables_fit_a_cap_and_use_a_fair_part_of_it), CASE(an_ample_cap_changes_nothing))
