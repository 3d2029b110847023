#include "core/random.h"

/* SplitMix64: a counter, scrambled. */
uint64_t ttt_random_next(ttt_random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int ttt_random_below(ttt_random *random, int bound) {
    return (int)((ttt_random_next(random) >> 32) * (uint64_t)bound >> 32);
}
