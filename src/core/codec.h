/* A game as both stores keep it: its board as a number, and its opening, start and moves as bytes.
 * Released stores hold these forms, so they may gain cases but never change. */
#ifndef TTT_CORE_CODEC_H
#define TTT_CORE_CODEC_H

#include "core/match.h"

/* It sorts by size. The all-zero board gives 0. */
int64_t ttt_board_encode(ttt_board board);
TTT_MUST_USE bool ttt_board_decode(int64_t code, ttt_board *board);

typedef struct {
    int size;
    uint8_t bytes[4 + TTT_MAX_CELLS + 2 * TTT_MAX_MOVES];
} ttt_play_code;

void ttt_play_encode(const ttt_match *match, ttt_play_code *code);

/* Plays the bytes in a new match. False if they are no legal game on its board. */
TTT_MUST_USE bool ttt_play_decode(const uint8_t *bytes, int size, ttt_match *match);

#endif
