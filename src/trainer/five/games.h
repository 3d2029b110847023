/* The games of five in a row that the trainer plays. */
#ifndef TTT_TRAINER_FIVE_GAMES_H
#define TTT_TRAINER_FIVE_GAMES_H

#include "trainer/five/player.h"

/* As in a Learner. The games that teach are on a mix of boards and rules. */
void five_teach(Player player, ttt_random *random);
double five_play_pair(const Player players[2], ttt_board board, ttt_random *random);

#endif
