/* Checking the server's store. An empty one would give every name away, so a damaged one is never
 * replaced: its indexes are made again, or else it is left as it is. */
#ifndef TTT_SERVER_SOUNDNESS_H
#define TTT_SERVER_SOUNDNESS_H

#include "os/system.h"
#include "store/database.h"

enum { ADVICE_SIZE = 2 * OS_PATH_SIZE };

/* If the store cannot be used, `advice` says why and what to do. Call it outside a transaction. */
TTT_MUST_USE bool store_make_sound(Database *database, char advice[ADVICE_SIZE]);

#endif
