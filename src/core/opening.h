/* How a game of five in a row begins. From the empty board the first player has a forced win. */
#ifndef TTT_CORE_OPENING_H
#define TTT_CORE_OPENING_H

#include "core/position.h"
#include "core/random.h"

/* Stores keep these numbers. */
typedef enum { TTT_EMPTY_BOARD, TTT_EVEN_START, TTT_SWAP2, TTT_OPENINGS } ttt_opening;

/* As options and parameters spell them. */
extern const char *const ttt_opening_names[TTT_OPENINGS];

/* These two are untranslated. */
const char *ttt_opening_title(ttt_opening opening);
const char *ttt_opening_summary(ttt_opening opening);

enum { TTT_EVEN_STONES = 4, TTT_EVEN_REACH = 4, TTT_LEAST_OPENING_SIDE = 2 * TTT_EVEN_REACH + 1 };

/* In Swap2 one player places the first stones, and the other may add more. Whoever did not place
 * the last of them takes a side. */
enum { TTT_SWAP2_FIRST = 3, TTT_SWAP2_MORE = 5 };

/* What the computer may answer in Swap2, in place of a cell. */
enum { TTT_TAKE_FIRST = TTT_MAX_CELLS, TTT_TAKE_SECOND };

/* Whether a board offers any opening but the empty one. */
bool ttt_has_openings(ttt_board board);

/* The stones of an even start on such a board, in an order in which they can be played. */
void ttt_even_start(ttt_board board, ttt_random *random, int cells[TTT_EVEN_STONES]);

#endif
