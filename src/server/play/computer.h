/* The thread that plays for the computer. It finds its games in the database, so none is forgotten
 * over a restart, and no request waits for its thinking. */
#ifndef TTT_SERVER_COMPUTER_H
#define TTT_SERVER_COMPUTER_H

#include "server/db/writer.h"

typedef struct Computer Computer;

/* `database` is for its use alone. NULL on failure. */
Computer *computer_start(Database *database, Writer *writer);

/* Tells it that a game may be waiting. */
void computer_nudge(Computer *computer);

/* Takes NULL too. */
void computer_stop(Computer *computer);

#endif
