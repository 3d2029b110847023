#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "engine/rows/five/judge.h"
#include "engine/rows/scores.h"
#include "support/pictures.h"
#include "support/test.h"
#include "trainer/five/gradient.h"
#include "trainer/samples.h"

static Model model;
static Net slope;

static const char *add_game(Samples *samples, const char *game) {
    char line[200];
    ttt_format(line, sizeof line, "%s", game);
    return samples_add_game(samples, line);
}

static Sample first_sample(const char *game) {
    Samples samples = {.learner = &FIVE_LEARNER};
    assert_null(add_game(&samples, game));
    assert_true(samples.count > 0);
    Sample sample = *(Sample *)sample_at(&samples, 0);
    free(samples.all);
    return sample;
}

static void start(void) {
    memset(&model, 0, sizeof model);
    five_start(&model, NULL, &(ttt_random){1});
}

static double loss_of(const Sample *sample) {
    Marks marks = {0};
    gradient_add(&model.net, sample, &marks, NULL);
    return SCORE_WEIGHT * marks.score_loss + marks.move_loss;
}

/* Nudges all of some weights along their slope, which must change the loss by the slope's length.
 */
static void check_slope(const Sample *sample, float *weights, const float *slopes, int count) {
    const double nudge = 0.002;
    double length = 0, losses[2];
    for (int i = 0; i < count; i++) length += (double)slopes[i] * slopes[i];
    length = sqrt(length);
    for (int way = 0; way < 2; way++) {
        start();
        for (int i = 0; i < count; i++) weights[i] -= (float)(way * nudge * slopes[i] / length);
        losses[way] = loss_of(sample);
    }
    assert_true(fabs((losses[0] - losses[1]) / nudge / length - 1) < 0.1);
}

TEST(slopes_match_the_change_in_the_loss) {
    Sample sample = first_sample("9,9,5 e5 e4 f5 d5:d5:-300 won");
    start();
    gradient_add(&model.net, &sample, &(Marks){0}, &slope);
    ttt_head *head = model.net.heads;
    check_slope(&sample, (float *)model.net.rows, (float *)slope.rows, NETWORK_ROWS * CHANNELS);
    check_slope(&sample, (float *)head->hidden, (float *)slope.heads->hidden,
                (INPUTS + 1) * HIDDEN);
    check_slope(&sample, (float *)head->second, (float *)slope.heads->second,
                (HIDDEN + 1) * HIDDEN);
    check_slope(&sample, head->score, slope.heads->score, HIDDEN + 1);
    check_slope(&sample, (float *)head->ranking, (float *)slope.heads->ranking,
                (HIDDEN + 1) * RANKING);
}

TEST(the_engine_gives_the_score_and_the_move_that_were_learnt) {
    Sample sample = first_sample("renju e5 e4 f5 b7:b7:-400 won");
    start();
    for (int step = 0; step < 60; step++) {
        gradient_add(&model.net, &sample, &(Marks){0}, &model.net_slope);
        five_step(&model, 0.003F * (float)(60 - step) / 60);
    }
    static ttt_network network;
    static ttt_judge judge;
    ttt_position position = ttt_position_after(board_named("renju"), "e5 e4 f5");
    ttt_grid grid;
    ttt_view view;
    ttt_opinion opinion;
    ttt_moves moves;
    five_finish(&model, &network);
    ttt_grid_set(&grid, &position);
    ttt_judge_start(&judge, &network, false, &grid, &view);
    ttt_judge_score(&judge, &view, sample.turn, &opinion);
    ttt_judge_rank(&judge, &view, sample.turn, &opinion, sample.moves, &moves);
    assert_int_equal(ttt_moves_take(&moves), sample.best);
    assert_true(fabs(1 / (1 + exp(-(double)opinion.score / SCORE_SCALE)) - sample.points) < 0.04);
}

TEST(a_result_flows_back_unless_a_move_strayed) {
    assert_true(first_sample("gomoku h8 h9:h9:0 i9:i9:0 won").points > 0.6);
    assert_true(first_sample("gomoku h8 h9:h9:0 won").points < 0.4);
    assert_true(first_sample("gomoku h8 h9:h9:0 drawn").points == 0.5);
    assert_true(first_sample("gomoku h8 a1:h9:0 won").points == 0.5);
}

TEST(bad_games_are_refused) {
    static const char *const BAD[] = {"classic a1 won",      "gomoku h8 h8 won", "gomoku h8:h8 won",
                                      "gomoku h8:h8:1x won", "gomoku p1 won",    "gomoku h8:h8:0"};
    Samples samples = {.learner = &FIVE_LEARNER};
    for (int i = 0; i < TTT_COUNT(BAD); i++) assert_non_null(add_game(&samples, BAD[i]));
    assert_null(add_game(&samples, " \r\n"));
    assert_int_equal(samples.count, 0);
}

RUN_TESTS(CASE(slopes_match_the_change_in_the_loss),
          CASE(the_engine_gives_the_score_and_the_move_that_were_learnt),
          CASE(a_result_flows_back_unless_a_move_strayed), CASE(bad_games_are_refused))
