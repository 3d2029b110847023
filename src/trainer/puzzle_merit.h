/* Whether a proved puzzle is worth setting, what its idea is, and how hard it is. */
#ifndef TTT_TRAINER_PUZZLE_MERIT_H
#define TTT_TRAINER_PUZZLE_MERIT_H

#include "coach/puzzles/solving.h"

/* Puzzles with the same idea get the same number, which is at least 0. */
int puzzle_motif(ttt_within *within, const ttt_puzzle *puzzle);

/* False if it is dull or unfair. `nodes` is for each of its steps. */
bool puzzle_is_good(ttt_within *within, const ttt_puzzle *puzzle, uint64_t nodes);

/* An estimate: nobody has played it yet. */
int puzzle_rating(ttt_within *within, const ttt_puzzle *puzzle);

#endif
