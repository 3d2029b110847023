/* Finds puzzles in games that the engine plays against itself. */
#ifndef TTT_TRAINER_PUZZLE_FINDER_H
#define TTT_TRAINER_PUZZLE_FINDER_H

#include "coach/puzzles/packs.h"
#include "core/random.h"

/* Starts as all zero. */
typedef struct {
    int count;
    struct {
        uint64_t key; /* the same for every mirror image */
        ttt_task task;
        int motif;
    } entries[TTT_MOST_PACK_PUZZLES];
} Collection;

bool has_puzzle_recipe(ttt_board board);

/* Notes a puzzle that the pack has already. False without memory or room. */
TTT_MUST_USE bool collection_add(Collection *collection, const ttt_puzzle *puzzle);

enum { PUZZLES_A_GAME = 2 };

/* Plays one game, and adds the puzzles in it that the collection is short of: at most one to win
 * and one to defend. Returns how many, or -1 without memory. */
int collect_from_game(Collection *collection, ttt_board board, ttt_random *random,
                      ttt_puzzle found[PUZZLES_A_GAME]);

#endif
