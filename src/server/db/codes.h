/* Finding an open invitation without its key. */
#ifndef TTT_SERVER_DB_CODES_H
#define TTT_SERVER_DB_CODES_H

#include "server/db/games.h"

/* One that no open invitation has. */
JoinCode codes_fresh(Database *database);

TTT_MUST_USE bool codes_find(Database *database, JoinCode code, Game *game);

/* The key of the invitation that was made last, of those that are open; or an empty one. */
GameKey codes_newest_invitation(Database *database);

/* Gives a code to each open invitation that an earlier release made. */
void codes_fill(Database *database);

#endif
