/* The database as work that changes it sees it. */
#ifndef TTT_SERVER_TRANSACTION_H
#define TTT_SERVER_TRANSACTION_H

#include "server/db/keys.h"
#include "store/database.h"

typedef struct {
    Database *database;
    int64_t now;         /* milliseconds since 1970 */
    ttt_time began;      /* the same moment on the monotonic clock */
    ttt_time arrived;    /* when the task at hand came to the writer, on that clock */
    KeyList changed;     /* the games that were saved */
    bool incomplete;     /* a key is missing from that list */
    bool wants_computer; /* one of them is waiting for the computer */
} Transaction;

extern const Schema SERVER_SCHEMA;

/* The server's database in a data folder (NULL for the usual one). Each thread opens its own. */
Database *server_database_open(const char *folder);

/* database_begin for a busy connection, which may then keep 16 MiB of the file in memory. */
void server_database_begin(Database *database, DatabaseAccess access);

#endif
