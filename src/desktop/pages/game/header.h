/* Above the board: whose turn it is or who won, the clock, and the tally. */
#ifndef TTT_PAGES_GAME_HEADER_H
#define TTT_PAGES_GAME_HEADER_H

#include "desktop/pages/game/view.h"

bool subtitle_fits(const Screen *screen, const char *subtitle);

void add_status(Screen *screen, const GameView *view, Box box);

/* The timer, or the countdown that comes before it. */
void add_clock(Screen *screen, const GameView *view, ttt_time now, Box box);

void add_tally(Screen *screen, const GameView *view, Box box);

/* The mark of the seat to move or the winner, or for a draw both marks. */
void add_badge(Screen *screen, const ttt_table *table, Box box);

#endif
