/* Judging a position by playing it to the end, mostly at random. */
#ifndef TTT_ENGINE_ULTIMATE_PLAYOUT_H
#define TTT_ENGINE_ULTIMATE_PLAYOUT_H

#include "engine/ultimate/bitboard.h"

typedef struct {
    int games; /* played at once, up to TTT_LANES; fewer take no less time */
    bool fast; /* needs ttt_has_fast_path */
} ttt_batch;

/* Plays out a game that is not over, and returns the total worth to the side that was to move. */
int ttt_playouts(const ttt_grids *grids, const ttt_bitboard *board, ttt_batch batch, uint64_t seed);

#endif
