/* One game on a server. The server's word is final: this takes it, and shows it. */
#ifndef TTT_ONLINE_GAME_H
#define TTT_ONLINE_GAME_H

#include "desktop/app/app.h"

void online_game_open(App *app, const char *key);

/* After the player has gone back to the lobby. */
void online_game_leave(App *app);

/* Whether the game that was open last is the player's own, and was not seen to end. */
bool online_game_is_unfinished(const Online *online);

/* Both seats are taken, and it is not over. */
bool online_game_is_under_way(const RemoteGame *game);

/* Counts and keeps that game, if this one from a list of finished games is the same. */
void online_game_note_listed(App *app, const RemoteGame *listed);

void online_game_receive(App *app, const RemoteNews *news);

/* Shows a move at once, and keeps it until the server has taken or refused it. */
void online_game_move(App *app, int cell);
void online_game_drop_move(App *app);

#endif
