/* Mending a file of which only the indexes are damaged. SQLite's REINDEX and VACUUM both read the
 * old ones, so the rows go to a scratch file, whose pages then overwrite the damaged file's in one
 * transaction. */
#include <stdio.h>

#include "core/format.h"
#include "store/database_parts.h"

enum { SQL_SIZE = 512 };

/* Without a condition, SQLite would copy the indexes too. A table without row ids is itself an
 * index, and NOT INDEXED does not keep SQLite from reading another in its place. */
static void copy_table(Database *scratch, const char *table, bool has_row_ids) {
    char source[SQL_SIZE], sql[2 * SQL_SIZE];
    if (has_row_ids)
        ttt_format(source, sizeof source, "%s NOT INDEXED", table);
    else
        ttt_format(source, sizeof source, "%s INDEXED BY sqlite_autoindex_%s_1", table, table);
    database_script(scratch, ttt_format(sql, sizeof sql,
                                        "DELETE FROM main.%s; "
                                        "INSERT INTO main.%s SELECT * FROM old.%s WHERE true",
                                        table, table, source));
}

/* False if the file is not one of this schema. */
static bool fill(Database *scratch, const char *path) {
    const Schema *schema = scratch->schema;
    scratch->unlocked = true; /* so that closing it leaves the damaged file's log as it is */
    database_run(scratch, "ATTACH ? AS old", VALUES(sql_text(path)));
    int64_t version = database_integer(scratch, "PRAGMA old.user_version", NO_VALUES);
    if (database_integer(scratch, "PRAGMA old.application_id", NO_VALUES) !=
            schema->application_id ||
        version < 1 || version > schema->version)
        return false;
    /* The rest of a page in which the file was cut off would be read as zeros. */
    int64_t page = database_integer(scratch, "PRAGMA old.page_size", NO_VALUES);
    if (page <= 0 || os_file_size(path) % page != 0) return false;
    sqlite3_db_config(scratch->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    database_script(scratch, "BEGIN");
    database_migrate(scratch, 0, (int)version);
    /* The counters of ids come last, because the other tables' rows move them. */
    Query tables =
        database_query(scratch,
                       "SELECT name, sql NOT LIKE '%WITHOUT ROWID' FROM main.sqlite_schema "
                       "WHERE type = 'table' ORDER BY name = 'sqlite_sequence'",
                       NO_VALUES);
    while (query_next(tables)) copy_table(scratch, query_text(tables, 0), query_integer(tables, 1));
    /* A table may lack rows and show no other sign of it. */
    Query orphans = database_query(scratch, "PRAGMA main.foreign_key_check", NO_VALUES);
    if (query_next(orphans)) return false;
    database_script(scratch, "COMMIT; DETACH old");
    return !scratch->fault;
}

static bool overwrite(Database *database, Database *scratch) {
    database->fault = FAULT_NONE;
    database_connect(database);
    if (database->fault) return false;
    sqlite3_backup *backup =
        sqlite3_backup_init(database->connection, "main", scratch->connection, "main");
    bool done = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    if (!done) database_check(database, SQLITE_CORRUPT);
    database_disconnect(database);
    return done;
}

bool database_rebuild(Database *database) {
    Database *scratch = database_new(database->folder, database->schema);
    if (!scratch) return false;
    database_part_name(database->path, scratch->path);
    scratch->access = DATABASE_WRITE;
    database_connect(scratch);
    bool rebuilt = fill(scratch, database->path) && overwrite(database, scratch);
    database_disconnect(scratch);
    database_note_made(scratch);
    remove(scratch->path);
    database_close(scratch);
    return rebuilt;
}
