/* The database as work that changes it sees it. */
#ifndef TTT_SERVER_TRANSACTION_H
#define TTT_SERVER_TRANSACTION_H

#include "server/db/keys.h"
#include "store/database.h"

/* What those who show games or wait on them must hear of. */
typedef struct {
    KeyList keys;        /* of the games that changed, and of their players */
    bool incomplete;     /* a key is missing from that list */
    bool wants_computer; /* one of them is waiting for the computer */
    ttt_time deadline;   /* the earliest among them, or 0 */
} Changes;

typedef struct {
    Database *database;
    int64_t now;    /* milliseconds since 1970 */
    ttt_time clock; /* the game clock when the task at hand reached the server */
    Changes changes;
} Transaction;

extern const Schema SERVER_SCHEMA;

/* The server's database in a data folder (NULL for the usual one). Each thread opens its own. */
Database *server_database_open(const char *folder);

/* database_begin for a busy connection, which may then keep 16 MiB of the file in memory. */
void server_database_begin(Database *database, DatabaseAccess access);

void changes_add_key(Changes *changes, GameKey key);
void changes_add_deadline(Changes *changes, ttt_time deadline);
void changes_add(Changes *changes, const Changes *more);

#endif
