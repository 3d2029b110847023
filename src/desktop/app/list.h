/* The pages that list games, players, rankings and files. */
#ifndef TTT_APP_LIST_H
#define TTT_APP_LIST_H

#include "desktop/app/app.h"

/* Notes what a page that is about to open needs from the one that is open. False if it has nothing
 * to be about. */
TTT_MUST_USE bool browse_prepare(App *app, Page page);

/* Asks for what the open page lists, if it lists anything. */
void browse_ask(App *app);
void browse_receive(App *app, uint32_t serial, const Listing *listing);

bool browse_has_selection(const App *app);

/* Other pages' messages are ignored. */
void browse_update(App *app, Message message);

/* Renames the selected player, or saves the file. */
void browse_submit(App *app);

#endif
