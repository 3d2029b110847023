/* The games of Ultimate that the trainer plays. Without a network, it knows only the rules. */
#ifndef TTT_TRAINER_ULTIMATE_GAMES_H
#define TTT_TRAINER_ULTIMATE_GAMES_H

#include "trainer/learner.h"

/* As in a Learner. */
void ultimate_teach(Player player, ttt_random *random);
double ultimate_play_pair(const Player players[2], ttt_board board, ttt_random *random);

#endif
