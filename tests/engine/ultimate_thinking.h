/* What the tests of Ultimate's search and of its threads share. */
#ifndef TTT_TESTS_ULTIMATE_THINKING_H
#define TTT_TESTS_ULTIMATE_THINKING_H

#include "core/random.h"
#include "engine/ultimate/ultimate.h"
#include "support/test.h"

enum { AMPLE_MS = 600000 };

static inline ttt_thought think_with(const ttt_position *position, ttt_grade grade,
                                     ttt_budget budget) {
    budget.time_ms = AMPLE_MS;
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = ttt_ultimate_move(position, grade, budget, &limit);
    assert_int_equal(ttt_position_can_play(position, thought.move), TTT_ALLOWED);
    return thought;
}

static inline ttt_thought solve(const ttt_position *position, int threads) {
    ttt_budget budget = {.time_ms = AMPLE_MS, .threads = threads};
    ttt_limit limit = ttt_limit_start(budget);
    return ttt_ultimate_solve(position, budget, &limit);
}

static inline ttt_position after(ttt_position position, int cell) {
    ttt_position_play(&position, cell);
    return position;
}

static inline int playable_cells(const ttt_position *position) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        count += position->cells[cell] == TTT_NOBODY &&
                 position->small_boards[ttt_small_board_of(cell)] == TTT_ONGOING;
    return count;
}

/* An unfinished random game with at most `cells` left to play. */
static inline ttt_position random_position(ttt_random *random, int cells) {
    for (;;) {
        ttt_position position = ttt_position_new(ttt_board_ultimate());
        for (int moves[TTT_MAX_CELLS], count; (count = ttt_position_legal(&position, moves));) {
            if (playable_cells(&position) <= cells) return position;
            ttt_position_play(&position, moves[ttt_random_below(random, count)]);
        }
    }
}

#endif
