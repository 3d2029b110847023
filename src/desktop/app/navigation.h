/* Going from page to page, and back. */
#ifndef TTT_APP_NAVIGATION_H
#define TTT_APP_NAVIGATION_H

#include "desktop/app/app.h"

void navigation_open(App *app, Page page);
void navigation_back(App *app);

/* Whether a page is open, or lies under the one that is. */
bool navigation_has_open(const App *app, Page page);

/* Closes every page but the game. */
void navigation_close_all(App *app);

void navigation_open_review(App *app, const ttt_table *game);

/* The game that the open page is about: the one selected, under review or in play. NULL if none. */
const ttt_table *navigation_game(const App *app);

#endif
