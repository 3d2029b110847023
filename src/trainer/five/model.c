#include "trainer/five/model.h"

#include <string.h>

enum { HEAD_WEIGHTS = sizeof(ttt_head) / sizeof(float) };

/* How hard weights are drawn to zero. What is not shared is the likeliest to learn noise. */
static const float WINDOW_DECAY = 0.5F, HEAD_DECAY = 0.1F, SHARED_DECAY = 0.02F;

/* An arm as the first side can use it: the other's first mark is as good as the edge. */
static uint64_t usable(uint64_t arm) {
    uint64_t kept = 0;
    for (int at = 0; arm & room_bit(0, at); at++) kept |= arm & (room_bit(0, at) | room_bit(1, at));
    return kept;
}

static void list_likenesses(const ttt_patterns *patterns, int window, int likenesses[PART_KINDS]) {
    uint64_t one = patterns->arms[window / FIVE_ARMS], other = patterns->arms[window % FIVE_ARMS];
    const uint8_t *shape = patterns->windows[window].shape;
    likenesses[PART_ALL] = 0;
    likenesses[PART_SHAPES] = shape[0] * SHAPES + shape[1];
    likenesses[PART_OWN_MARKS] = ttt_network_row(patterns, usable(one), usable(other));
    likenesses[PART_OTHER_MARKS] =
        ttt_network_row(patterns, usable(sides_swapped(one)), usable(sides_swapped(other)));
    likenesses[PART_WINDOW] = ttt_network_row(patterns, one, other);
}

/* The windows' own parts come first, and the shared ones are numbered as they are met. */
static void share_parts(Model *model) {
    int numbers[PART_WINDOW][NETWORK_ROWS] = {0}, count = NETWORK_ROWS;
    for (int window = 0; window < FIVE_ARMS * FIVE_ARMS; window++) {
        int likenesses[PART_KINDS];
        list_likenesses(network_patterns(), window, likenesses);
        int row = likenesses[PART_WINDOW];
        model->parts_of[row][PART_WINDOW] = row;
        for (int kind = 0; kind < PART_WINDOW; kind++) {
            int *number = &numbers[kind][likenesses[kind]];
            if (!*number) *number = count++;
            model->parts_of[row][kind] = *number;
        }
    }
}

static void add_up(Model *restrict model) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        float sums[CHANNELS];
        memcpy(sums, model->old.rows[row], sizeof sums);
        for (int kind = 0; kind < PART_KINDS; kind++)
            add_scaled(sums, model->weights.parts[model->parts_of[row][kind]], 1, CHANNELS);
        for (int i = 0; i < CHANNELS; i++)
            model->net.rows[row][i] =
                fminf(fmaxf(rintf(sums[i] * FEATURE_ONE), INT8_MIN), INT8_MAX) / FEATURE_ONE;
    }
    for (int head = 0; head < HEADS; head++) {
        float *sums = (float *)&model->net.heads[head];
        model->net.heads[head] = model->old.heads[head];
        add_scaled(sums, (const float *)&model->weights.common, 1, HEAD_WEIGHTS);
        add_scaled(sums, (const float *)&model->weights.heads[head], 1, HEAD_WEIGHTS);
    }
}

void five_start(void *data, const void *network, ttt_random *random) {
    Model *model = data;
    const ttt_network *old = network;
    share_parts(model);
    if (old) {
        for (int row = 0; row < NETWORK_ROWS; row++)
            for (int i = 0; i < CHANNELS; i++)
                model->old.rows[row][i] = (float)old->rows[row][i] / FEATURE_ONE;
        memcpy(model->old.heads, old->heads, sizeof old->heads);
    } else {
        scramble(model->weights.parts[NETWORK_ROWS], (MOST_PARTS - NETWORK_ROWS) * CHANNELS, 0.1F,
                 random);
        scramble((float *)&model->weights.common, HEAD_WEIGHTS, 0.1F, random);
    }
    add_up(model);
}

static void share_slope(Model *restrict model) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int kind = 0; kind < PART_KINDS; kind++)
            add_scaled(model->slope.parts[model->parts_of[row][kind]], model->net_slope.rows[row],
                       1, CHANNELS);
    for (int head = 0; head < HEADS; head++) {
        model->slope.heads[head] = model->net_slope.heads[head];
        add_scaled((float *)&model->slope.common, (const float *)&model->net_slope.heads[head], 1,
                   HEAD_WEIGHTS);
    }
    memset(&model->net_slope, 0, sizeof model->net_slope);
}

void five_step(void *data, float rate) {
    Model *model = data;
    share_slope(model);
    Adam adam = {(float *)&model->weights, (float *)&model->slope, (float *)&model->mean,
                 (float *)&model->variance, ++model->steps};
    size_t shared = NETWORK_ROWS * CHANNELS, heads = MOST_PARTS * CHANNELS + HEAD_WEIGHTS;
    adam_step(adam, 0, shared, rate, WINDOW_DECAY);
    adam_step(adam, shared, heads, rate, SHARED_DECAY);
    adam_step(adam, heads, heads + HEADS * HEAD_WEIGHTS, rate / 2, HEAD_DECAY);
    add_up(model);
}

void five_finish(const void *data, void *network) {
    const Net *net = &((const Model *)data)->net;
    ttt_network *new = network;
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < CHANNELS; i++)
            new->rows[row][i] = (int8_t)(net->rows[row][i] * FEATURE_ONE);
    memcpy(new->heads, net->heads, sizeof new->heads);
}
