/* Seeded random numbers for play. Not for secrets. */
#ifndef TTT_CORE_RANDOM_H
#define TTT_CORE_RANDOM_H

#include "core/base.h"

/* Any value is a good seed: (ttt_random){seed}. */
typedef struct {
    uint64_t state;
} ttt_random;

uint64_t ttt_random_next(ttt_random *random);

/* A number from 0 to bound - 1. */
int ttt_random_below(ttt_random *random, int bound);

#endif
