/* One game on a server. The server's word is final: this takes it, and shows it. */
#ifndef TTT_ONLINE_GAME_H
#define TTT_ONLINE_GAME_H

#include "desktop/app/app.h"

void online_game_open(App *app, const char *key);

/* After the player has gone back to the lobby. */
void online_game_leave(App *app);

void online_game_receive(App *app, const RemoteNews *news);

/* Shows a move at once, and keeps it until the server has taken or refused it. */
void online_game_move(App *app, int cell);
void online_game_drop_move(App *app);

#endif
