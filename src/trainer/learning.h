/* The arithmetic of learning, which every network shares. */
#ifndef TTT_TRAINER_LEARNING_H
#define TTT_TRAINER_LEARNING_H

#include <math.h>

#include "core/random.h"

/* Sums over samples. The losses are cross-entropies. */
typedef struct {
    double score_loss, move_loss;
    int positions, moves, moves_right;
} Marks;

/* What is made small: the score's loss counts this many times as much as the move's. */
enum { SCORE_WEIGHT = 16 };

enum { CACHE_LINE = 64 };

static inline float logistic(float score) {
    return 1 / (1 + expf(-score));
}

/* Marks a score, and returns the slope of the loss with it. */
float mark_score(float score, float points, Marks *marks);

/* Marks the moves' promises by a softmax, and replaces each with the slope of the loss with it. */
void mark_moves(float *promises, int count, int best, Marks *marks);

/* Draws each weight from -most to most. */
void scramble(float *weights, size_t count, float most, ttt_random *random);

/* Cleared memory that starts on a cache line, for free to release. NULL if there is none. */
void *aligned_new(size_t size);

/* Four runs of floats with the same layout. */
typedef struct {
    float *weights, *slope, *mean, *variance;
    int steps; /* counting this one */
} Adam;

/* A step of AdamW, on the weights from `first` up to `end`. It clears their slope. */
void adam_step(Adam adam, size_t first, size_t end, float rate, float decay);

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count) {
    for (int i = 0; i < count; i++) to[i] += scale * from[i];
}

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

#endif
