#include "trainer/learning.h"

#include <stdlib.h>
#include <string.h>

static const float MEAN_MEMORY = 0.9F, VARIANCE_MEMORY = 0.999F, TINY = 1e-6F;

float mark_score(float score, float points, Marks *marks) {
    marks->score_loss += log1p(exp((double)score)) - points * score;
    marks->positions++;
    return SCORE_WEIGHT * (logistic(score) - points);
}

void mark_moves(float *promises, int count, int best, Marks *marks) {
    float most = promises[best], total = 0;
    for (int i = 0; i < count; i++) most = fmaxf(most, promises[i]);
    float shortfall = most - promises[best];
    for (int i = 0; i < count; i++) total += promises[i] = expf(promises[i] - most);
    for (int i = 0; i < count; i++) promises[i] = promises[i] / total - (float)(i == best);
    marks->move_loss += shortfall + logf(total);
    marks->moves_right += shortfall == 0;
    marks->moves++;
}

void scramble(float *weights, size_t count, float most, ttt_random *random) {
    for (size_t i = 0; i < count; i++)
        weights[i] = most * (float)(ttt_random_below(random, 2001) - 1000) / 1000;
}

void *aligned_new(size_t size) {
    void *memory = NULL;
    return posix_memalign(&memory, CACHE_LINE, size) == 0 ? memset(memory, 0, size) : NULL;
}

void adam_step(Adam adam, size_t first, size_t end, float rate, float decay) {
    float *restrict weights = adam.weights, *restrict slope = adam.slope;
    float *restrict mean = adam.mean, *restrict variance = adam.variance;
    float stride = rate * sqrtf(1 - powf(VARIANCE_MEMORY, (float)adam.steps));
    for (size_t i = first; i < end; i++) {
        mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope[i];
        variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * slope[i] * slope[i];
        weights[i] -= stride * mean[i] / (sqrtf(variance[i]) + TINY) + rate * decay * weights[i];
        slope[i] = 0;
    }
}
