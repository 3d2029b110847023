/* Bringing an older file up to date. */
#include "core/format.h"
#include "store/database_parts.h"

void database_migrate(Database *database, int from, int to) {
    const Schema *schema = database->schema;
    for (int version = from; version < to && !database->fault; version++)
        database_script(database, schema->migrations[version]);
    char stamp[128];
    database_script(database, ttt_format(stamp, sizeof stamp,
                                         "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                         schema->application_id, to));
}
