/* A server's game as a table, and its result under History. */
#ifndef TTT_ONLINE_RESULTS_H
#define TTT_ONLINE_RESULTS_H

#include "desktop/app/app.h"

/* The level at which a server's computer plays. False for a person, or an unknown level. */
bool online_level_of(const RemotePlayer *player, ttt_level *level);

bool online_is_nameless_guest(const RemotePlayer *player);

/* A guest who gave no name has none at the table. */
ttt_table online_table(const Online *online, const RemoteGame *game);

/* For each new state of the open game, before it is shown. */
void online_note_result(App *app, const RemoteGame *game);

#endif
