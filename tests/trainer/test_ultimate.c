/* The trainer's form of Ultimate's network, against the engine's. */
#include <string.h>

#include "core/notation.h"
#include "support/test.h"
#include "trainer/ultimate/model.h"

static UltimateModel model;

static ttt_bitboard some_board(void) {
    ttt_position position =
        ttt_position_after(ttt_board_ultimate(), "a2 b4 d2 b6 e9 d8 b5 f5 i6 g8 c4 h2");
    return ttt_bitboard_from(ttt_grids_get(), &position);
}

TEST(a_network_goes_through_a_model_unchanged) {
    static ttt_ultimate_network copy;
    ultimate_start(&model, ttt_ultimate_network_shipped(), NULL);
    ultimate_finish(&model, &copy);
    assert_memory_equal(&copy, ttt_ultimate_network_shipped(), sizeof copy);
}

TEST(the_engine_gives_the_score_and_the_move_that_were_learnt) {
    enum { BEST = 3, STEPS = 80 };
    static ttt_ultimate_network network;
    ttt_bitboard board = some_board();
    memset(&model, 0, sizeof model);
    ultimate_start(&model, NULL, &(ttt_random){1});
    for (int step = 0; step < STEPS; step++) {
        ultimate_gradient_add(&model.net, &board, 0.2F, BEST, &(Marks){0}, &model.slope);
        ultimate_step(&model, 0.002F * (float)(STEPS - step) / STEPS);
    }
    ultimate_finish(&model, &network);
    ttt_description description;
    ttt_square moves[TTT_ULTIMATE_CELLS];
    float promises[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(&board, moves);
    ttt_describe(&board, &description);
    assert_float_equal(
        logistic(ttt_ultimate_judge(&network, false, &description, moves, count, promises)), 0.2F,
        0.04F);
    for (int i = 0; i < count; i++) assert_true(i == BEST || promises[i] < promises[BEST] - 1);
}

RUN_TESTS(CASE(a_network_goes_through_a_model_unchanged),
          CASE(the_engine_gives_the_score_and_the_move_that_were_learnt))
