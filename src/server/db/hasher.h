/* The one thread that hashes passwords, so that neither a request nor a change waits for that, and
 * a crowd of sign-ins costs one core and the memory of one hash. */
#ifndef TTT_SERVER_HASHER_H
#define TTT_SERVER_HASHER_H

#include "server/db/passwords.h"
#include "server/db/writer.h"

enum { MOST_WAITING_PASSWORDS = 32 };

typedef struct Hasher Hasher;

/* NULL on failure. */
Hasher *hasher_start(Writer *writer);

/* Finishes all work first. Takes NULL too. */
void hasher_stop(Hasher *hasher);

/* Returns at once. When `work` is done, `task` goes to the writer. False if too many wait. */
TTT_MUST_USE bool hasher_submit(Hasher *hasher, PasswordWork *work, Task *task);

#endif
