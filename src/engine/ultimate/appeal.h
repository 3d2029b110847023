/* How good a move looks at a glance. The exact search tries the better ones first. */
#ifndef TTT_ENGINE_ULTIMATE_APPEAL_H
#define TTT_ENGINE_ULTIMATE_APPEAL_H

#include "engine/ultimate/bitboard.h"

enum {
    TTT_FOR_CAPTURE = 8,
    TTT_FOR_THREAT = 3, /* to capture */
    TTT_FOR_BLOCK = 3,
    TTT_FOR_FREE_CHOICE = -10, /* that the opponent gets */
    TTT_FOR_GIFT = -6,         /* of a small board that the opponent can capture */
};

static inline int ttt_appeal(const ttt_grids *grids, const ttt_bitboard *board, ttt_square move) {
    int side = board->turn, small = move.small;
    unsigned place = 1U << move.place, marks = board->marks[side][small];
    unsigned threats = grids->completing[marks] & board->vacant[small];
    bool captures = threats & place;
    bool threatens = (grids->completing[marks | place] & board->vacant[small]) && !threats;
    bool blocks = grids->completing[board->marks[!side][small]] & place;
    bool frees = !(board->live & ~((unsigned)captures << small) & place);
    bool gives = board->winnable[!side] & place;
    return captures * TTT_FOR_CAPTURE + threatens * TTT_FOR_THREAT + blocks * TTT_FOR_BLOCK +
           (frees ? TTT_FOR_FREE_CHOICE : gives * TTT_FOR_GIFT);
}

#endif
