/* Positions that differ only by a turn or a mirror of the board. */
#ifndef TTT_TRAINER_SYMMETRY_H
#define TTT_TRAINER_SYMMETRY_H

#include "core/match.h"

enum { MOST_IMAGES = 8 };

/* Where a cell is in one of a board's images. Only a square board has them all. */
int cell_in_image(ttt_board board, int cell, int image);

/* A hash of a game's position that is the same for all such images, and whichever side is to move
 * in them. The game began on the empty board. */
uint64_t key_under_symmetry(const ttt_match *match);

#endif
