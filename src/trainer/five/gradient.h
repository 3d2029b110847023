/* How wrong the network is about a position, and which way its weights should move. */
#ifndef TTT_TRAINER_FIVE_GRADIENT_H
#define TTT_TRAINER_FIVE_GRADIENT_H

#include "trainer/five/model.h"
#include "trainer/samples.h"

/* Sums over samples. The losses are cross-entropies. */
typedef struct {
    double score_loss, move_loss;
    int positions, moves, moves_right;
} Marks;

/* What is made small: the score's loss counts this many times as much as the move's. */
enum { SCORE_WEIGHT = 16 };

/* Adds the sample to `marks`, and its slope to `slope` unless that is NULL. */
void gradient_add(const Net *net, const Sample *sample, Marks *marks, Net *slope);

#endif
