/* Who won a game, and how. */
#ifndef TTT_PAGES_GAME_RESULT_H
#define TTT_PAGES_GAME_RESULT_H

#include "desktop/pages/game/view.h"

/* Makes the card the result of the view's game, which is over. Its names must be set. */
void describe_result(GameView *view, Screen *screen);

#endif
