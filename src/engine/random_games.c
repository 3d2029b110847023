#include "engine/random_games.h"

#include "engine/processor.h"
#include "engine/ultimate/uniform.h"

uint64_t ttt_random_games(uint64_t count, bool portable) {
    const ttt_grids *grids = ttt_grids_get();
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_bitboard board = ttt_bitboard_from(grids, &empty);
    return ttt_uniform_playouts(grids, &board, count, 0, !portable && ttt_has_fast_path()).moves;
}
