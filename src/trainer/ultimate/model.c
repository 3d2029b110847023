#include "trainer/ultimate/model.h"

#include <stddef.h>

#include "engine/vectors.h"

enum {
    ROW_WEIGHTS = DESCRIPTION_ROWS * FIRST_LAYER,
    WEIGHTS = offsetof(UltimateNet, score_bias) / sizeof(float) + 1
};

static_assert(offsetof(ttt_ultimate_network, score_bias) ==
                  ROW_WEIGHTS + (WEIGHTS - ROW_WEIGHTS - 1) * sizeof(int16_t),
              "the two must have the same weights");

static const float DECAY = 0.02F, CLIP = (float)MOST_FEATURE / ROW_ONE,
                   SECOND_CLIP = (float)MOST_SECOND / SECOND_ONE;

static float rounded(float weight, float one, float most) {
    return fminf(fmaxf(rintf(weight * one), -most), most) / one;
}

static void round_weights(UltimateModel *model) {
    const float *restrict weights = (const float *)&model->weights;
    float *restrict net = (float *)&model->net;
    for (int i = 0; i < ROW_WEIGHTS; i++) net[i] = rounded(weights[i], ROW_ONE, INT8_MAX);
    for (int i = ROW_WEIGHTS; i < WEIGHTS; i++) net[i] = rounded(weights[i], WEIGHT_ONE, INT16_MAX);
}

/* Random rows would only add noise where they are rare. */
void ultimate_start(void *data, const void *network, ttt_random *random) {
    UltimateModel *model = data;
    UltimateNet *weights = &model->weights;
    if (network) {
        const int8_t *rows = network;
        const int16_t *rest = (const int16_t *)(rows + ROW_WEIGHTS);
        for (int i = 0; i < WEIGHTS; i++)
            ((float *)weights)[i] = i < ROW_WEIGHTS ? (float)rows[i] / ROW_ONE
                                                    : (float)rest[i - ROW_WEIGHTS] / WEIGHT_ONE;
    } else {
        scramble((float *)weights->second, SECOND_LAYER * FIRST_LAYER, 0.15F, random);
        scramble((float *)weights->moves, TTT_ULTIMATE_CELLS * FIRST_LAYER, 0.05F, random);
        scramble(weights->score, SECOND_LAYER, 0.3F, random);
        for (int i = 0; i < FIRST_LAYER; i++) weights->first_bias[i] = 0.2F;
        for (int i = 0; i < SECOND_LAYER; i++) weights->second_bias[i] = 0.3F;
    }
    round_weights(model);
}

/* Dozens of rows are added up, so each takes small steps. */
void ultimate_step(void *data, float rate) {
    UltimateModel *model = data;
    Adam adam = {(float *)&model->weights, (float *)&model->slope, (float *)&model->mean,
                 (float *)&model->variance, ++model->steps};
    adam_step(adam, 0, ROW_WEIGHTS, rate / 2, DECAY);
    adam_step(adam, ROW_WEIGHTS, WEIGHTS, rate, DECAY);
    round_weights(model);
}

void ultimate_finish(const void *data, void *network) {
    const float *net = (const float *)&((const UltimateModel *)data)->net;
    int8_t *rows = network;
    int16_t *rest = (int16_t *)(rows + ROW_WEIGHTS);
    for (int i = 0; i < ROW_WEIGHTS; i++) rows[i] = (int8_t)(net[i] * ROW_ONE);
    for (int i = ROW_WEIGHTS; i < WEIGHTS; i++)
        rest[i - ROW_WEIGHTS] = (int16_t)(net[i] * WEIGHT_ONE);
}

/* One pass through the network. */
typedef struct {
    _Alignas(CACHE_LINE) float first[FIRST_LAYER];
    float first_slopes[FIRST_LAYER], second[SECOND_LAYER];
    ttt_description description;
} Pass;

static float forward(const UltimateNet *restrict net, Pass *restrict pass) {
    for (int i = 0; i < FIRST_LAYER; i++) pass->first[i] = net->first_bias[i];
    for (int i = 0; i < pass->description.count; i++)
        add_scaled(pass->first, net->rows[pass->description.rows[i]], 1, FIRST_LAYER);
    for (int i = 0; i < FIRST_LAYER; i++) pass->first[i] = fminf(fmaxf(pass->first[i], 0), CLIP);
    for (int i = 0; i < SECOND_LAYER; i++)
        pass->second[i] =
            fminf(fmaxf(net->second_bias[i] + dot(net->second[i], pass->first, FIRST_LAYER), 0),
                  SECOND_CLIP);
    return net->score_bias + dot(net->score, pass->second, SECOND_LAYER);
}

static void learn_moves(const UltimateNet *net, const ttt_bitboard *board, int best, Pass *pass,
                        Marks *marks, UltimateNet *slope) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    float promises[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(board, moves);
    for (int i = 0; i < count; i++) {
        int square = square_number(moves[i]);
        promises[i] = net->move_bias[square] +
                      net->move_kinds[move_kind(&pass->description, moves[i])] +
                      dot(net->moves[square], pass->first, FIRST_LAYER);
    }
    mark_moves(promises, count, best, marks);
    for (int i = 0; slope && i < count; i++) {
        int square = square_number(moves[i]);
        slope->move_bias[square] += promises[i];
        slope->move_kinds[move_kind(&pass->description, moves[i])] += promises[i];
        add_scaled(slope->moves[square], pass->first, promises[i], FIRST_LAYER);
        add_scaled(pass->first_slopes, net->moves[square], promises[i], FIRST_LAYER);
    }
}

static void backward(const UltimateNet *restrict net, Pass *restrict pass, float score_slope,
                     UltimateNet *restrict slope) {
    float *first = pass->first_slopes;
    slope->score_bias += score_slope;
    add_scaled(slope->score, pass->second, score_slope, SECOND_LAYER);
    for (int i = 0; i < SECOND_LAYER; i++) {
        if (pass->second[i] == 0 || pass->second[i] == SECOND_CLIP) continue;
        float through = score_slope * net->score[i];
        slope->second_bias[i] += through;
        add_scaled(slope->second[i], pass->first, through, FIRST_LAYER);
        add_scaled(first, net->second[i], through, FIRST_LAYER);
    }
    for (int i = 0; i < FIRST_LAYER; i++)
        first[i] = ((pass->first[i] > 0) & (pass->first[i] < CLIP)) ? first[i] : 0;
    add_scaled(slope->first_bias, first, 1, FIRST_LAYER);
    for (int i = 0; i < pass->description.count; i++)
        add_scaled(slope->rows[pass->description.rows[i]], first, 1, FIRST_LAYER);
}

void ultimate_gradient_add(const UltimateNet *net, const ttt_bitboard *board, float points,
                           int best, Marks *marks, UltimateNet *slope) {
    Pass pass = {0};
    ttt_describe(board, &pass.description);
    float score_slope = mark_score(forward(net, &pass), points, marks);
    if (best >= 0) learn_moves(net, board, best, &pass, marks, slope);
    if (slope) backward(net, &pass, score_slope, slope);
}
