/* What there is to say of a game on a server. */
#ifndef TTT_PAGES_GAME_REMOTE_VIEW_H
#define TTT_PAGES_GAME_REMOTE_VIEW_H

#include "desktop/pages/game/view.h"

void describe_remote(GameView *view, Screen *screen, const App *app);

#endif
