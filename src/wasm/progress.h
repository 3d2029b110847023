/* What the page has last told of the player's puzzles. */
#ifndef TTT_WASM_PROGRESS_H
#define TTT_WASM_PROGRESS_H

#include "coach/puzzles/puzzler.h"

int progress_day(void);

/* The board has a pack. */
const ttt_puzzler *progress_puzzler(ttt_board board);

#endif
