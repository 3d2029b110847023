/* Tells the referee that a player has stopped following their game. */
#ifndef TTT_SERVER_DEPARTURES_H
#define TTT_SERVER_DEPARTURES_H

#include "server/db/tokens.h"

/* Fits Streams.left. `server` is the Http. */
void departure_report(void *server, GameKey key, const Token *token);

#endif
