/* The games that the trainer plays. Each function plays `count` and prints what it learns. */
#ifndef TTT_TRAINER_FIVE_GAMES_H
#define TTT_TRAINER_FIVE_GAMES_H

#include "trainer/five/player.h"

/* Self-play, a game a line: the board, the squares of the opening, then each move as
 * PLAYED:BEST:SCORE, and last "won" or "drawn" for the side to move. */
void games_teach(Player player, int count, ttt_random *random);

/* Pairs of games from one opening, with each player going first once. */
void games_match(const Player players[2], int count, ttt_random *random);

/* Even openings on 15x15, as offsets from the centre, which is how c-gomoku-cli reads them. */
void games_list_openings(Player judge, int count, ttt_random *random);

#endif
