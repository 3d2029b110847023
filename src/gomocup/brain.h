/* The player that a manager talks to, which the protocol calls a brain. */
#ifndef TTT_GOMOCUP_BRAIN_H
#define TTT_GOMOCUP_BRAIN_H

#include "core/random.h"
#include "gomocup/terms.h"

/* Starts as {.random = ...}. */
typedef struct {
    ttt_random random;
    Terms terms;
    Stones stones;
    bool started;
} Brain;

TTT_MUST_USE Problem brain_start(Brain *brain, int64_t width, int64_t height);

/* Chooses a move among `stones`. With that move on them, they become the brain's own. */
TTT_MUST_USE Problem brain_move(Brain *brain, Stones stones, int *cell);

#endif
