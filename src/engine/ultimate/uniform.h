/* Games in which every legal move is equally likely: the usual yardstick of an Ultimate engine. */
#ifndef TTT_ENGINE_ULTIMATE_UNIFORM_H
#define TTT_ENGINE_ULTIMATE_UNIFORM_H

#include "engine/ultimate/bitboard.h"

typedef struct {
    uint64_t games[TTT_WON + 1]; /* by their worth to the side that was to move */
    uint64_t moves;
} ttt_uniform_tally;

/* Plays out a game that is not over, `count` times in turn. `fast` needs ttt_has_fast_path. */
ttt_uniform_tally ttt_uniform_playouts(const ttt_grids *grids, const ttt_bitboard *board,
                                       uint64_t count, uint64_t seed, bool fast);

#endif
