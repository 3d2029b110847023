/* Where the parts of the page of a game go, in a wide window and in a narrow one. */
#ifndef TTT_PAGES_GAME_LAYOUT_H
#define TTT_PAGES_GAME_LAYOUT_H

#include "desktop/pages/game/view.h"

void add_game(Screen *screen, const App *app, const GameView *view);

#endif
