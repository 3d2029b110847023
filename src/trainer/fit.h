/* Fits a new network to samples. */
#ifndef TTT_TRAINER_FIT_H
#define TTT_TRAINER_FIT_H

#include "trainer/five/model.h"
#include "trainer/samples.h"

enum { LEAST_SAMPLES = 100 };

/* The last fiftieth of the samples is held back, and the losses on it are printed after each pass.
 * Returns false if there is no memory. */
bool fit(Samples samples, int passes, ttt_random *random, ttt_network *network);

#endif
