/* What the Play page shows. */
#ifndef TTT_PAGES_NEW_GAME_VIEW_H
#define TTT_PAGES_NEW_GAME_VIEW_H

#include "desktop/app/app.h"

void build_new_game(Screen *screen, const App *app, const void *state);

#endif
