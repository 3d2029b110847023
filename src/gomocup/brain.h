/* The player that a manager talks to, which the protocol calls a brain. */
#ifndef TTT_GOMOCUP_BRAIN_H
#define TTT_GOMOCUP_BRAIN_H

#include "core/opening.h"
#include "gomocup/terms.h"

/* Starts as {.random = ...}. */
typedef struct {
    ttt_random random;
    Terms terms;
    Stones stones;
    bool started;
    ttt_kept *kept;            /* the owner frees it */
    const atomic_bool *cancel; /* may be NULL */
} Brain;

TTT_MUST_USE Problem brain_start(Brain *brain, int64_t width, int64_t height);

/* Chooses a move among `stones`. With that move on them, they become the brain's own. */
TTT_MUST_USE Problem brain_move(Brain *brain, Stones stones, int *cell);

typedef struct {
    int count, cells[TTT_SWAP2_FIRST];
} Added;

/* The brain's turn of Swap2 after `stones`, of which the black ones are its own. With none added it
 * takes Black, with one it takes White and moves, and otherwise it leaves the choice to its
 * opponent. */
TTT_MUST_USE Problem brain_swap2(Brain *brain, Stones stones, Added *added);

#endif
