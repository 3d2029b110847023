#include <pthread.h>
#include <time.h>

#include "ultimate_thinking.h"

TEST(threads_share_the_visits_asked) {
    ttt_position position = after(ttt_position_new(ttt_board_ultimate()), 40);
    for (int threads = 2; threads <= 32; threads *= 4) {
        ttt_budget budget = {.threads = threads, .nodes = 2000};
        ttt_thought thought = think_with(&position, GRADE_FULL, budget);
        assert_int_equal(thought.nodes, budget.nodes);
        assert_in_range(thought.expectation, 350, 550);
    }
}

/* These positions are too deep for `exhaust`, and deep enough that the threads start. */
TEST(threads_prove_what_one_proves) {
    ttt_random random = {5};
    for (int compared = 0; compared < 9;) {
        ttt_position position = random_position(&random, 18);
        ttt_thought alone = think_with(&position, GRADE_FULL, (ttt_budget){.nodes = 1200});
        if (alone.value == TTT_UNPROVED || alone.nodes < 500) continue;
        ttt_thought together = solve(&position, 2 + compared++ % 3);
        assert_int_equal(together.value, alone.value);
        ttt_position next = after(position, together.move);
        if (alone.value != TTT_PROVED_LOSS)
            assert_int_equal(solve(&next, 1).expectation, 1000 - alone.expectation);
    }
}

static void *cancel_soon(void *cancel) {
    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    atomic_store((atomic_bool *)cancel, true);
    return NULL;
}

TEST(a_cancel_stops_every_thread) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    atomic_bool cancel = false;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel_soon, &cancel), 0);
    ttt_budget budget = {.use_all_time = true, .threads = 3, .cancel = &cancel};
    assert_int_equal(think_with(&empty, GRADE_FULL, budget).value, TTT_UNPROVED);
    assert_int_equal(pthread_join(thread, NULL), 0);
}

RUN_TESTS(CASE(threads_share_the_visits_asked), CASE(threads_prove_what_one_proves),
          CASE(a_cancel_stops_every_thread))
