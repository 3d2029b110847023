#include "store/audit.h"

#include <sqlite3.h>
#include <stdio.h>

#define KEPT "SELECT * FROM totals WHERE wins OR losses OR draws OR aided"
#define RECOUNTED                                                                                  \
    "SELECT player, board, opponent, sum(outcome > 0), sum(outcome < 0), sum(outcome = 0),"        \
    " sum(aided) FROM seats WHERE outcome NOT NULL GROUP BY 1, 2, 3"

/* Each statement lists what is wrong. */
static const char FAULTS[] =
    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok';"
    "PRAGMA foreign_key_check;"
    "SELECT 'a seat is missing' FROM games WHERE 2 != (SELECT count(*) FROM seats WHERE game = id);"
    "SELECT 'a result is out of step' FROM games JOIN seats ON game = id"
    " WHERE player NOT NULL AND (outcome NOT NULL) != (finished AND listed);"
    "SELECT 'a total is too much' FROM (" KEPT " EXCEPT " RECOUNTED ");"
    "SELECT 'a total is missing' FROM (" RECOUNTED " EXCEPT " KEPT ")";

static int report(void *context, int columns, char **values, char **names) {
    (void)context, (void)columns, (void)names;
    fprintf(stderr, "audit: %s\n", values[0]);
    return 1;
}

bool audit_store(const char *file) {
    sqlite3 *connection;
    bool whole = sqlite3_open_v2(file, &connection, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
                 sqlite3_exec(connection, FAULTS, report, NULL, NULL) == SQLITE_OK;
    sqlite3_close(connection);
    return whole;
}
