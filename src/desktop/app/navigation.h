/* Going from page to page, and back. No page is open twice. */
#ifndef TTT_APP_NAVIGATION_H
#define TTT_APP_NAVIGATION_H

#include "desktop/app/app.h"

/* Opens a page about whatever the one in sight is about. If it is open already, goes back to it. */
void navigation_open(App *app, Page page);
void navigation_open_about(App *app, Page page, Subject subject);

/* Opens a page in place of all those that lie over a game. */
void navigation_go(App *app, Page page);

void navigation_back(App *app);

/* Closes every page but the game. */
void navigation_close_all(App *app);

/* Whether a page is in sight, or lies under the one that is. */
bool navigation_has_open(const App *app, Page page);

/* What the page in sight is about. */
Subject navigation_subject(const App *app);

/* Has the page in sight ask again for what it lists. */
void navigation_refresh(App *app);

/* Hands something to the page in sight. */
void navigation_deliver(App *app, Arrival arrival);

#endif
