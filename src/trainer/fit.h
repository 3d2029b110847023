/* Fits a network to samples. */
#ifndef TTT_TRAINER_FIT_H
#define TTT_TRAINER_FIT_H

#include "trainer/samples.h"

enum { LEAST_SAMPLES = 50 };

/* Starts from `old`, or from random weights if that is NULL, and prints its progress after each
 * pass. False if there is no memory. */
bool fit(const Samples *samples, int passes, const void *old, ttt_random *random, void *network);

#endif
