/* A server's lobby: the player's games, the rankings, and a new invitation. */
#ifndef TTT_ONLINE_LOBBY_H
#define TTT_ONLINE_LOBBY_H

#include "desktop/app/app.h"

/* Asks for what the open page lists. */
void online_lobby_ask(App *app);

void online_lobby_invite(App *app);

/* Other pages' messages are ignored. */
void online_lobby_update(App *app, Message message);

/* A list that came. */
void online_lobby_receive(App *app, const RemoteNews *news);

#endif
