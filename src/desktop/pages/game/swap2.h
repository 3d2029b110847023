/* What the card says during Swap2, and just after it. */
#ifndef TTT_PAGES_GAME_SWAP2_H
#define TTT_PAGES_GAME_SWAP2_H

#include "desktop/pages/game/view.h"

/* The buttons that take a side send `take_side`, with the side as its value. */
void describe_swap2(GameView *view, Screen *screen, const ttt_table *table, int take_side,
                    ttt_time now);

/* What was chosen. */
const char *swap2_outcome_text(Screen *screen, const GameView *view, const ttt_table *table);

#endif
