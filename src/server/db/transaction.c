#include "server/db/transaction.h"

Database *server_database_open(const char *folder) {
    return database_new(folder, &SERVER_SCHEMA);
}

/* The sizes are set each time, because the database connects afresh after a failure. */
void server_database_begin(Database *database, DatabaseAccess access) {
    database_begin(database, access);
    database_run(database, "PRAGMA cache_size = -16384", NO_VALUES);
    if (access == DATABASE_READ) return;
    /* A longer log is folded into the file less often, and is reused rather than grown again. */
    database_run(database, "PRAGMA wal_autocheckpoint = 4000", NO_VALUES);
    database_run(database, "PRAGMA journal_size_limit = 33554432", NO_VALUES);
}

void changes_add_key(Changes *changes, GameKey key) {
    changes->incomplete |= !key_list_add(&changes->keys, key);
}

void changes_add_deadline(Changes *changes, ttt_time deadline) {
    if (deadline && deadline != TTT_NEVER && (!changes->deadline || deadline < changes->deadline))
        changes->deadline = deadline;
}

void changes_add(Changes *changes, const Changes *more) {
    for (int i = 0; i < more->keys.count; i++) changes_add_key(changes, more->keys.keys[i]);
    changes_add_deadline(changes, more->deadline);
    changes->incomplete |= more->incomplete;
    changes->wants_computer |= more->wants_computer;
}
