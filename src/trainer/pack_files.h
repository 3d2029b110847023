/* The commands that make a pack of puzzles, and prove one again. */
#ifndef TTT_TRAINER_PACK_FILES_H
#define TTT_TRAINER_PACK_FILES_H

#include "core/board.h"
#include "core/random.h"

/* Adds what it finds in so many games to the end of a pack, which need not exist. */
TTT_MUST_USE bool pack_extend(ttt_board board, const char *path, int games, ttt_random *random);

/* Proves every puzzle that is built in. */
TTT_MUST_USE bool packs_prove(void);

#endif
