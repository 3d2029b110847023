/* Ultimate's network while it learns. The functions are as in a Learner. */
#ifndef TTT_TRAINER_ULTIMATE_MODEL_H
#define TTT_TRAINER_ULTIMATE_MODEL_H

#include "engine/ultimate/network.h"
#include "trainer/learning.h"

/* The same numbers as the engine's network has, in the same order. */
typedef struct {
    _Alignas(CACHE_LINE) float rows[DESCRIPTION_ROWS][FIRST_LAYER];
    float second[SECOND_LAYER][FIRST_LAYER];
    float moves[TTT_ULTIMATE_CELLS][FIRST_LAYER];
    float first_bias[FIRST_LAYER], second_bias[SECOND_LAYER], score[SECOND_LAYER];
    float move_kinds[MOVE_KINDS], move_bias[TTT_ULTIMATE_CELLS], score_bias;
} UltimateNet;

typedef struct {
    UltimateNet
        net; /* the weights, rounded as the engine's are, so that learning makes up for it */
    UltimateNet weights, slope, mean, variance;
    int steps;
} UltimateModel;

void ultimate_start(void *data, const void *network, ttt_random *random);
void ultimate_step(void *data, float rate);
void ultimate_finish(const void *data, void *network);

/* Adds a position to `marks`, and its slope to `slope` unless that is NULL. `best` is an index into
 * its legal moves, or -1 if there is nothing to choose. */
void ultimate_gradient_add(const UltimateNet *net, const ttt_bitboard *board, float points,
                           int best, Marks *marks, UltimateNet *slope);

#endif
