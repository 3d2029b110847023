/* The puzzles that are built in. A pack only ever grows at its end, so numbers last. */
#ifndef TTT_COACH_PUZZLES_PACKS_H
#define TTT_COACH_PUZZLES_PACKS_H

#include "coach/puzzles/puzzle.h"
#include "core/notation.h"

enum { TTT_PACKS = 6, TTT_MOST_PACK_PUZZLES = 1000 };

ttt_board ttt_pack_board(int pack);

/* -1 for a board with no puzzles. */
int ttt_pack_of(ttt_board board);

int ttt_pack_size(ttt_board board);

/* Its own number is 0 if the pack has none with that one. */
ttt_puzzle ttt_pack_puzzle(ttt_board board, int number);

/* Goes through a pack. Only to read a puzzle plays its moves. */
typedef struct {
    ttt_board board;
    const uint8_t *bytes;
    size_t left;
    int number;
    ttt_puzzle_head head;
} ttt_pack_reader;

ttt_pack_reader ttt_pack_open(ttt_board board);
TTT_MUST_USE bool ttt_pack_next(ttt_pack_reader *reader);
ttt_puzzle ttt_pack_read(const ttt_pack_reader *reader);

/* Such as "gomoku-17". */
ttt_name ttt_puzzle_id(const ttt_puzzle *puzzle);

#endif
