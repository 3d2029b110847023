#include "trainer/five/games.h"
#include "trainer/five/gradient.h"

static bool takes(ttt_board board) {
    return board.k == FIVE && ttt_engine_row_for(board).search == SEARCH_ROWS;
}

static void study(void *data, const void *sample, bool learning, Marks *marks, ttt_random *random) {
    (void)random;
    Model *model = data;
    gradient_add(&model->net, sample, marks, learning ? &model->net_slope : NULL);
}

const Learner FIVE_LEARNER = {
    .network_size = sizeof(ttt_network),
    .sample_size = sizeof(Sample),
    .model_size = sizeof(Model),
    .batch = 1024,
    .first_rate = 0.006F,
    .convert = ttt_network_convert,
    .teach = five_teach,
    .play_pair = five_play_pair,
    .takes = takes,
    .sample = five_sample,
    .start = five_start,
    .study = study,
    .step = five_step,
    .finish = five_finish,
};
