/* Positions written as pictures of the board. */
#ifndef TTT_TESTS_PICTURES_H
#define TTT_TESTS_PICTURES_H

#include "core/match.h"

/* Rows apart by '/': 'x' is the first side, 'o' the second, '.' empty, and spaces are ignored.
 * A capital letter is played last. The moves must be legal in turn. */
ttt_position picture(int k, const char *rows);

ttt_board board_named(const char *name);

/* `moves` has one space between squares, and all are legal. */
ttt_match match_after(ttt_board board, const char *moves);

#endif
