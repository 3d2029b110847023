#include "server/db/soundness.h"

#include "core/format.h"
#include "server/db/log.h"

/* The full check also compares indexes with their table. It is slow, so only names get it. */
static bool is_sound(Database *database) {
    database_begin(database, DATABASE_WRITE);
    database_verify(database, "PRAGMA quick_check(1)");
    database_verify(database, "PRAGMA integrity_check(users)");
    return database_end(database);
}

bool store_make_sound(Database *database, char advice[ADVICE_SIZE]) {
    if (is_sound(database)) return true;
    if (database_is_damaged(database) && database_rebuild(database) && is_sound(database)) {
        log_line("%s was damaged, but every row could be read. Its indexes have been made again",
                 database_path(database));
        return true;
    }
    ttt_format(
        advice, ADVICE_SIZE, "%s%s", database_error(database),
        database_is_damaged(database)
            ? ". It is left as it is, and nothing is served from it. To restore it, stop the "
              "server, move the file away with any -wal and -shm files beside it, and put a "
              "backup in its place"
            : "");
    return false;
}
