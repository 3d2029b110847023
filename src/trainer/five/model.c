#include "trainer/five/model.h"

#include <math.h>
#include <string.h>

static const float MEAN_MEMORY = 0.9F, VARIANCE_MEMORY = 0.999F, TINY = 1e-6F;

/* How hard weights are drawn to zero. A window's own part is the likeliest to learn noise. */
static const float WINDOW_DECAY = 0.5F, SHARED_DECAY = 0.02F;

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

static void scramble(float *weights, size_t count, float most, ttt_random *random) {
    for (size_t i = 0; i < count; i++)
        weights[i] = most * (float)(ttt_random_below(random, 2001) - 1000) / 1000;
}

void model_start(Model *model, ttt_random *random) {
    Weights *weights = &model->weights;
    share_parts(model);
    scramble(weights->parts[NETWORK_ROWS], (MOST_PARTS - NETWORK_ROWS) * CHANNELS, 0.1F, random);
    scramble((float *)&weights->head, HEAD_WEIGHTS, 0.1F, random);
}

static float rounded_row(const Model *model, int row, int channel) {
    float sum = 0;
    for (int kind = 0; kind < PART_KINDS; kind++)
        sum += model->weights.parts[model->parts_of[row][kind]][channel];
    return fminf(fmaxf(rintf(sum * FEATURE_ONE), INT8_MIN), INT8_MAX);
}

void model_net(const Model *restrict model, Net *restrict net) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < CHANNELS; i++)
            net->rows[row][i] = rounded_row(model, row, i) / FEATURE_ONE;
    net->head = model->weights.head;
}

void model_network(const Model *model, ttt_network *network) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < CHANNELS; i++)
            network->rows[row][i] = (int8_t)rounded_row(model, row, i);
    network->head = model->weights.head;
}

/* AdamW, on the weights from `first` up to `end`. */
static void step(Model *model, int first, int end, float rate, float decay) {
    float *restrict weights = (float *)&model->weights, *restrict slope = (float *)&model->slope;
    float *restrict mean = (float *)&model->mean, *restrict variance = (float *)&model->variance;
    float stride = rate * sqrtf(1 - powf(VARIANCE_MEMORY, (float)model->steps));
    for (int i = first; i < end; i++) {
        mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope[i];
        variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * slope[i] * slope[i];
        weights[i] -= stride * mean[i] / (sqrtf(variance[i]) + TINY) + rate * decay * weights[i];
    }
}

void model_learn(Model *restrict model, const Net *restrict slope, float rate) {
    memset(&model->slope, 0, sizeof model->slope);
    model->slope.head = slope->head;
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int kind = 0; kind < PART_KINDS; kind++)
            for (int i = 0; i < CHANNELS; i++)
                model->slope.parts[model->parts_of[row][kind]][i] += slope->rows[row][i];
    model->steps++;
    step(model, 0, NETWORK_ROWS * CHANNELS, rate, WINDOW_DECAY);
    step(model, NETWORK_ROWS * CHANNELS, WEIGHTS, rate, SHARED_DECAY);
}
