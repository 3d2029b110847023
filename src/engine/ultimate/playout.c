#include "engine/ultimate/playout.h"

/* One step of a linear congruential generator, whose high bits are good enough for a playout. */
static int pick(const ttt_grids *grids, unsigned set, uint64_t *dice) {
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return grids->members[set][(*dice >> 32) * grids->size[set] >> 32];
}

/* The members of `set` that are also `wanted`, or all of them if none is. */
static unsigned prefer(unsigned set, unsigned wanted) {
    return set & wanted ? set & wanted : set;
}

/* Avoids sending the opponent to a win, and then takes a small board if it can. */
static ttt_square choose(const ttt_grids *grids, const ttt_bitboard *board, uint64_t *dice) {
    int side = board->turn;
    unsigned open = board->open;
    int small = open & (open - 1) ? pick(grids, prefer(open, board->winnable[side]), dice)
                                  : ttt_first_place(open);
    unsigned fatal = ttt_bitboard_decisive(grids, board, !side);
    unsigned places = prefer(board->vacant[small], fatal ? board->live & ~fatal : TTT_ALL_PLACES);
    places = prefer(places, grids->completing[board->marks[side][small]]);
    return (ttt_square){(uint8_t)small, (uint8_t)pick(grids, places, dice)};
}

int ttt_playout(const ttt_grids *grids, ttt_bitboard board, ttt_random *random) {
    uint64_t dice = ttt_random_next(random);
    int side = board.turn;
    while (board.open) {
        if (ttt_bitboard_can_win(grids, &board)) return board.turn == side ? TTT_WON : TTT_LOST;
        ttt_bitboard_play(grids, &board, choose(grids, &board, &dice));
    }
    return TTT_DRAWN;
}
