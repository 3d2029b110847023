/* Copying what can still be read of a damaged file. Its rows are walked table by table, since its
 * indexes may be the damaged part. */
#include <string.h>

#include "core/format.h"
#include "store/database_parts.h"

/* A damaged stretch is crossed key by key, in steps that double after so many tries. */
enum { TRIES_A_STEP = 256, SQL_SIZE = 512 };
static const int64_t LARGEST_KEY = INT64_C(1) << 40;

typedef struct {
    sqlite3_stmt *read, *write;
    Database *target;
} Copy;

static void write_row(const Copy *copy) {
    for (int column = 0; column < sqlite3_column_count(copy->read); column++)
        sqlite3_bind_value(copy->write, column + 1, sqlite3_column_value(copy->read, column));
    sqlite3_step(copy->write);
    int result = sqlite3_reset(copy->write);
    if (result != SQLITE_MISMATCH) database_check(copy->target, result);
}

/* Copies the rows from key `*next` on, and moves `*next` past them. False if damage stopped it. */
static bool copy_run(const Copy *copy, int64_t *next) {
    sqlite3_reset(copy->read);
    sqlite3_bind_int64(copy->read, 1, *next);
    int result = SQLITE_DONE;
    while (!copy->target->fault && (result = sqlite3_step(copy->read)) == SQLITE_ROW) {
        write_row(copy);
        int64_t key = sqlite3_column_int64(copy->read, 0);
        if (key >= *next && key < LARGEST_KEY) *next = key + 1;
    }
    return result == SQLITE_DONE || copy->target->fault;
}

static void copy_rows(const Copy *copy, bool numbered) {
    int tries = 0;
    for (int64_t next = 0, from = 0; !copy_run(copy, &next) && numbered; from = next) {
        tries = next > from ? 0 : tries + 1;
        if (tries > 0) next += INT64_C(1) << tries / TRIES_A_STEP;
        if (next >= LARGEST_KEY) break;
    }
}

static void copy_table(Database *source, Database *target, const char *table) {
    char sql[SQL_SIZE], places[SQL_SIZE] = "?";
    sqlite3_stmt *columns =
        database_query(target, ttt_format(sql, sizeof sql, "SELECT * FROM %s", table), NO_VALUES)
            .statement;
    if (!columns) return;
    for (int i = 1; i < sqlite3_column_count(columns); i++)
        ttt_copy(places + strlen(places), sizeof places - strlen(places), ", ?");
    Copy copy = {.target = target};
    ttt_format(sql, sizeof sql, "INSERT OR IGNORE INTO %s VALUES (%s)", table, places);
    copy.write = database_query(target, sql, NO_VALUES).statement;
    ttt_format(sql, sizeof sql, "SELECT * FROM %s NOT INDEXED WHERE %s >= ?", table,
               sqlite3_column_name(columns, 0));
    if (sqlite3_prepare_v2(source->connection, sql, -1, &copy.read, NULL) == SQLITE_OK)
        copy_rows(&copy, sqlite3_strlike("INT%", sqlite3_column_decltype(columns, 0), 0) == 0);
    sqlite3_finalize(copy.read);
}

/* The file's version, or 0 if it is not this schema's or not even its header can be read. */
static int open_source(Database *source) {
    database_connect_unlocked(source);
    /* With this SQLite passes over a damaged definition, and reads a file that is cut short. */
    database_script(source, "PRAGMA writable_schema = ON");
    int64_t id = database_integer(source, "PRAGMA application_id", NO_VALUES);
    int64_t version = database_integer(source, "PRAGMA user_version", NO_VALUES);
    bool known =
        id == source->schema->application_id && version >= 1 && version <= source->schema->version;
    return known && !source->fault ? (int)version : 0;
}

static int fill(Database *source, Database *target, int version) {
    const Schema *schema = target->schema;
    target->access = DATABASE_WRITE;
    database_connect(target);
    database_script(target, "BEGIN");
    database_migrate(target, 0, version);
    Query tables = database_query(
        target, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        NO_VALUES);
    while (query_next(tables)) copy_table(source, target, query_text(tables, 0));
    database_migrate(target, version, schema->version);
    database_script(target, schema->repair);
    int games = (int)database_integer(target, schema->count_games, NO_VALUES);
    database_script(target, "COMMIT");
    database_note_made(target);
    return target->fault ? NOTHING_SALVAGED : games;
}

/* Rows too wild to be mended must not keep the damaged file in use for ever. A full disk may. */
static void pass_on_fault(Database *database, const Database *target) {
    int code = target->code;
    if (target->fault != FAULT_ACCESS || code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH)
        return;
    database->fault = FAULT_NONE;
    database_fail(database, FAULT_ACCESS, target->cause);
}

int database_salvage(Database *database, const char *path) {
    Database *source = database_new(database->folder, database->schema);
    Database *target = database_new(database->folder, database->schema);
    int games = NOTHING_SALVAGED, version = source && target ? open_source(source) : 0;
    if (version > 0) {
        ttt_copy(target->path, sizeof target->path, path);
        games = fill(source, target, version);
        pass_on_fault(database, target);
    }
    database_close(source);
    database_close(target);
    return games;
}
