/* Taking a seat on a server, asking for a rematch, and why a move must wait. */
#ifndef TTT_ONLINE_ACTIONS_H
#define TTT_ONLINE_ACTIONS_H

#include "desktop/app/app.h"

/* Takes the open seat. The player must be somebody. */
void online_join(App *app);

void online_ask_for_rematch(App *app, const RemoteGame *game);

/* Whether the game that is being followed waits for the player to move, or to come. */
bool online_is_my_turn(const Online *online);

/* Why the player cannot move now, translated; or NULL. */
const char *online_why_locked(const Online *online);

#endif
