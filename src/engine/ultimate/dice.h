/* Random numbers for loops that need one at every move. */
#ifndef TTT_ENGINE_ULTIMATE_DICE_H
#define TTT_ENGINE_ULTIMATE_DICE_H

#include "core/base.h"

/* A number below `bound`, from the high bits of a linear congruential generator. */
static inline unsigned ttt_roll(uint64_t *dice, unsigned bound) {
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((*dice >> 32) * bound >> 32);
}

#endif
