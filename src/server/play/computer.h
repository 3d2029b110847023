/* The threads that play for the computer. They find their games in the database, so none is
 * forgotten over a restart, and no request waits for their thinking. Moves that need no thought
 * have a thread of their own, and each thread serves the people who wait for it in turn. */
#ifndef TTT_SERVER_COMPUTER_H
#define TTT_SERVER_COMPUTER_H

#include "server/db/writer.h"

typedef struct Computer Computer;

/* `folder` holds the database. NULL on failure. */
Computer *computer_start(const char *folder, Writer *writer);

/* Tells it that a game may be waiting. */
void computer_nudge(Computer *computer);

/* Takes NULL too. */
void computer_stop(Computer *computer);

#endif
