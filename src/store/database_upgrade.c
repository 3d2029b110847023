/* Bringing an older file up to date. */
#include "core/format.h"
#include "os/terminal.h"
#include "store/database_parts.h"

enum { QUIET_MS = 1000, INSTRUCTIONS_A_LOOK = 100000 };

typedef struct {
    Database *database;
    int done, steps;
    ttt_time told_at;
} Upgrade;

/* A step is a statement, or one inside a trigger. */
static int steps_in(const char *sql, const char *end) {
    int steps = 0;
    for (; *sql && sql != end; sql++) steps += *sql == ';';
    return steps;
}

/* SQLite calls this too, since one statement may be most of the work. */
static int tell_if_due(void *data) {
    Upgrade *upgrade = data;
    const Database *database = upgrade->database;
    if (database->schema->upgrading && os_now() >= upgrade->told_at + QUIET_MS) {
        database->schema->upgrading(database->path, upgrade->done + 1, upgrade->steps);
        upgrade->told_at = os_now();
    }
    return 0;
}

static void run_steps(Upgrade *upgrade, const char *sql) {
    Database *database = upgrade->database;
    for (const char *rest = sql; *sql && !database->fault; sql = rest) {
        sqlite3_stmt *statement = NULL;
        tell_if_due(upgrade);
        database_check(database,
                       sqlite3_prepare_v2(database->connection, sql, -1, &statement, &rest));
        while (query_next((Query){database, statement})) continue;
        sqlite3_finalize(statement);
        upgrade->done += steps_in(sql, rest);
    }
}

void database_migrate(Database *database, int from, int to) {
    if (database->fault) return;
    const Schema *schema = database->schema;
    /* The first step is told at once, unless the file is only being made. */
    Upgrade upgrade = {database, .told_at = os_now() - (from > 0 ? QUIET_MS : 0)};
    for (int version = from; version < to; version++)
        upgrade.steps += steps_in(schema->migrations[version], NULL);
    upgrade.steps++; /* the last one writes the new version */
    tell_if_due(&upgrade);
    sqlite3_progress_handler(database->connection, INSTRUCTIONS_A_LOOK, tell_if_due, &upgrade);
    for (int version = from; version < to; version++)
        run_steps(&upgrade, schema->migrations[version]);
    sqlite3_progress_handler(database->connection, 0, NULL, NULL);
    char stamp[128];
    database_script(database, ttt_format(stamp, sizeof stamp,
                                         "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                         schema->application_id, to));
}
