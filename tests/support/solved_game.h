/* A whole game on 3x3, solved backwards from its ends, so that positions may repeat. */
#ifndef TTT_TESTS_SOLVED_GAME_H
#define TTT_TESTS_SOLVED_GAME_H

#include "core/position.h"

typedef struct {
    int count;
    ttt_position *positions; /* each open one, as the fewest moves reach it */
    int *scores;
    int *slots; /* a hash table of their indexes, plus one */
} SolvedGame;

SolvedGame solve_game(ttt_board board);
void solved_game_free(SolvedGame *game);

/* For the side to move: 0 is a draw, and a quicker win or loss is further from it. */
int solved_score(const SolvedGame *game, const ttt_position *position);
int solved_score_of_move(const SolvedGame *game, const ttt_position *position, int move);

#endif
