/* The networks' layers of floats. The order of every sum is fixed, so vector instructions of any
 * width give the same result. */
#ifndef TTT_ENGINE_LAYERS_H
#define TTT_ENGINE_LAYERS_H

#include <string.h>

#include "core/base.h"

enum { LAYER_LANES = 8 };

/* `weights` has a row for each input, and then one for the bias. `in` is even. */
static inline void layer_apply(const float *restrict weights, const float *restrict inputs, int in,
                               float *restrict outputs, int out) {
    for (int j = 0; j < out; j++) outputs[j] = weights[in * out + j];
    for (int i = 0; i < in; i += 2)
        for (int j = 0; j < out; j++)
            outputs[j] +=
                inputs[i] * weights[i * out + j] + inputs[i + 1] * weights[(i + 1) * out + j];
}

static inline void layer_rectify(float *values, int count) {
    for (int i = 0; i < count; i++) values[i] = values[i] > 0 ? values[i] : 0;
}

/* A layer with one output, and a multiple of LAYER_LANES inputs. */
static inline float layer_single(const float *weights, const float *inputs, int in) {
    float lanes[LAYER_LANES] = {0}, sum = weights[in];
    for (int i = 0; i < in; i += LAYER_LANES)
        for (int j = 0; j < LAYER_LANES; j++) lanes[j] += inputs[i + j] * weights[i + j];
    for (int j = 0; j < LAYER_LANES; j += 2) sum += lanes[j] + lanes[j + 1];
    return sum;
}

/* Turns a network's file into the network, or back. It starts with `bytes` single bytes, and the
 * rest is words of 2 or 4 bytes, which in the file are little-endian. */
static inline void weights_convert(void *to, const void *from, size_t size, size_t bytes,
                                   size_t word) {
    const uint8_t *source = from;
    uint8_t *target = to;
    size_t swap = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word - 1 : 0;
    memcpy(target, source, bytes);
    for (size_t i = 0; i < size - bytes; i++) target[bytes + i] = source[bytes + (i ^ swap)];
}

#endif
