/* Running tictactoe-server as a child, for friends on the same network. */
#ifndef TTT_REMOTE_HOSTING_H
#define TTT_REMOTE_HOSTING_H

#include "remote/link.h"

typedef struct {
    int process;               /* 0 while nothing is hosted */
    char own[SERVER_SIZE];     /* where this machine reaches it */
    char friends[SERVER_SIZE]; /* where others do */
} Hosting;

/* Why this system cannot host, or NULL if it can. */
const char *hosting_refusal(void);

/* Does nothing if it is running already. Else it waits until it listens. `address` is NULL for
 * every network. The server also ends with the thread that calls this, so that a crash does not
 * leave it running. */
TTT_MUST_USE bool hosting_start(Hosting *hosting, const char *data_folder, const char *address,
                                char *error, size_t error_size);

void hosting_stop(Hosting *hosting);

#endif
