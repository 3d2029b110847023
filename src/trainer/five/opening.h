/* Random openings in which neither side is far ahead. */
#ifndef TTT_TRAINER_FIVE_OPENING_H
#define TTT_TRAINER_FIVE_OPENING_H

#include "trainer/five/player.h"

enum { LONGEST_OPENING = 12 };

typedef struct {
    ttt_position position;
    int moves[LONGEST_OPENING];
} Opening;

/* An opening that `judge` scores within `lead` of even. The lead grows if none can be found. */
Opening opening_draw(ttt_board board, Player judge, int lead, ttt_random *random);

#endif
