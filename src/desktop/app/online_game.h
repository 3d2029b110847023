/* One game on a server. The server's word is final: this shows it, and asks for changes. */
#ifndef TTT_APP_ONLINE_GAME_H
#define TTT_APP_ONLINE_GAME_H

#include "desktop/app/app.h"

void online_game_open(App *app, const char *key);
void online_game_join(App *app);

/* Other pages' messages are ignored. */
void online_game_update(App *app, Message message);
void online_game_receive(App *app, const RemoteNews *news);

/* Opens or ends the stream of events, to suit the page that is open. */
void online_game_keep_watch(App *app);

/* Does whatever fell due between `before` and app->now. */
void online_game_pass_time(App *app, ttt_time before);
ttt_time online_game_next_wake(const App *app);

/* The seat that the player acts in, or TTT_NO_SEAT for someone who watches. */
int online_my_seat(const Online *online, const RemoteGame *game);

/* Why the player cannot move now, translated; or NULL. */
const char *online_why_locked(const App *app);

/* The number of the player's latest move, from 1; or 0. */
int online_my_last_move(const Online *online);

#endif
