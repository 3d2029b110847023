/* A win against the computer cannot be learnt by heart. */
#include "core/random.h"
#include "engine/engine.h"
#include "support/test.h"

enum { AMPLE_MS = 600000 };

TEST(hard_does_not_repeat_its_gomoku_games) {
    ttt_position games[12];
    ttt_random random = {1};
    for (int i = 0; i < TTT_COUNT(games); i++) {
        games[i] = ttt_position_new(ttt_board_gomoku());
        while (games[i].count < 14 && games[i].result == TTT_ONGOING)
            ttt_position_play(
                &games[i],
                ttt_engine_move(&games[i], TTT_HARD,
                                (ttt_budget){.seed = ttt_random_next(&random), .time_ms = AMPLE_MS})
                    .move);
        for (int other = 0; other < i; other++)
            assert_memory_not_equal(games[i].cells, games[other].cells, TTT_MAX_CELLS);
    }
}

RUN_TESTS(CASE(hard_does_not_repeat_its_gomoku_games))
