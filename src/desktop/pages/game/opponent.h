/* The animal that a person is playing. */
#ifndef TTT_PAGES_GAME_OPPONENT_H
#define TTT_PAGES_GAME_OPPONENT_H

#include "desktop/pages/game/view.h"

/* It shows how the game has ended for it. */
void add_opponent_face(Screen *screen, const ttt_table *table, Box box);

/* Takes a panel that introduces it off the top of `side`, if that leaves room for the rest. */
void add_opponent_panel(Screen *screen, const ttt_table *table, Box *side);

#endif
