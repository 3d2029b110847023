/* Judging a position by playing it to the end, mostly at random. */
#ifndef TTT_ENGINE_ULTIMATE_PLAYOUT_H
#define TTT_ENGINE_ULTIMATE_PLAYOUT_H

#include "core/random.h"
#include "engine/ultimate/bitboard.h"

/* What a game is worth to one side. The other side gets TTT_WON less that. */
enum { TTT_LOST, TTT_DRAWN, TTT_WON };

/* Plays out a game that is not over, and returns its worth to the side that was to move. */
int ttt_playout(const ttt_grids *grids, ttt_bitboard board, ttt_random *random);

#endif
