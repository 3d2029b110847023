/* One player's way through the puzzles of one game. */
#ifndef TTT_COACH_PUZZLES_PUZZLER_H
#define TTT_COACH_PUZZLES_PUZZLER_H

#include "coach/puzzles/packs.h"
#include "coach/rating.h"

enum { TTT_RECENT_PUZZLES = 3 };

typedef struct {
    ttt_rating rating;
    int solved;
    int latest[TTT_RECENT_PUZZLES];        /* their numbers, the latest first */
    bool tried[TTT_MOST_PACK_PUZZLES + 1]; /* by number */
} ttt_puzzler;

void ttt_puzzler_start(ttt_puzzler *puzzler);

/* Only the first attempt at a puzzle counts. Returns what it did to the rating. */
int ttt_puzzler_add(ttt_puzzler *puzzler, int number, int rating, bool solved);

/* A puzzle near their rating, unlike the last few, and a new one while any are left. The board has
 * a pack. */
ttt_puzzle ttt_puzzler_pick(const ttt_puzzler *puzzler, ttt_board board, uint64_t seed);

#endif
