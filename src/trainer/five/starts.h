/* Finds the even starts that core/opening.c lists. */
#ifndef TTT_TRAINER_FIVE_STARTS_H
#define TTT_TRAINER_FIVE_STARTS_H

#include "trainer/learner.h"

/* Prints starts that the built-in network finds even on a board, in searches of up to so many
 * nodes. Those for gomoku must be even in Standard and on 20x20 too. */
void starts_print(ttt_board board, int count, uint64_t nodes, ttt_random *random);

#endif
