/* Measures the ladder of one game. */
#ifndef TTT_TRAINER_ROUND_ROBIN_H
#define TTT_TRAINER_ROUND_ROBIN_H

#include "core/board.h"
#include "core/random.h"

/* Every rung plays every other, and the ratings that fit the results best are printed. Neighbours
 * play `games`, and the rest fewer. */
void round_robin(ttt_board board, int games, ttt_random *random);

#endif
