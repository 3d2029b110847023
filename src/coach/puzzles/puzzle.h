/* A position, and what to find in it. */
#ifndef TTT_COACH_PUZZLES_PUZZLE_H
#define TTT_COACH_PUZZLES_PUZZLE_H

#include "core/codec.h"

/* Packs and stores keep the first two numbers. The rest are for lessons. */
typedef enum {
    TTT_TO_WIN,        /* within `turns` moves */
    TTT_TO_DEFEND,     /* so that the opponent cannot */
    TTT_TO_PREPARE,    /* a fork, as an open three does */
    TTT_TO_TAKE_BOARD, /* a small one */
    TTT_TO_SEND,       /* to the small board whose number is in `turns` */
} ttt_aim;

typedef struct {
    ttt_aim aim;
    int turns; /* the winner's own moves */
} ttt_task;

enum { TTT_MOST_ANSWERS = 3, TTT_MOST_TURNS = 31, TTT_RATING_STEP = 20 };

typedef struct {
    ttt_match match; /* the game so far */
    ttt_task task;
    int rating; /* a multiple of TTT_RATING_STEP */
    int number; /* in its pack, from 1; 0 if it is in none */
    int answer_count;
    ttt_move answers[TTT_MOST_ANSWERS]; /* in a pack, every first move that solves it */
} ttt_puzzle;

/* ---- As bytes, for packs and for the store. The form may never change. ---- */

enum { TTT_PUZZLE_HEAD = 4 };

typedef struct {
    int size;
    uint8_t bytes[TTT_PUZZLE_HEAD + sizeof(ttt_move[TTT_MOST_ANSWERS]) + sizeof(ttt_play_code)];
} ttt_puzzle_code;

void ttt_puzzle_encode(const ttt_puzzle *puzzle, ttt_puzzle_code *code);

/* What is known of a puzzle without playing its moves. */
typedef struct {
    int size; /* of all its bytes; 0 if those that were given do not hold a whole puzzle */
    ttt_task task;
    int rating;
} ttt_puzzle_head;

ttt_puzzle_head ttt_puzzle_peek(const uint8_t *bytes, size_t size);

/* Reads the puzzle that the bytes begin with. False unless it is an open game with legal answers.
 */
TTT_MUST_USE bool ttt_puzzle_decode(ttt_board board, const uint8_t *bytes, size_t size,
                                    ttt_puzzle *puzzle);

#endif
