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
