/* Transactions, each of which first makes sure that the file is one it may use. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "store/database_parts.h"

enum { RETRY_MS = 5 };

Database *database_open(const char *folder, const Schema *schema) {
    Database *database = database_new(folder, schema);
    if (!database) return NULL;
    /* An empty read brings the news of a newer or foreign file. */
    database_begin(database, DATABASE_READ);
    if (!database_end(database)) database_disconnect(database);
    return database;
}

/* Begins a transaction and returns the file's version. A newer file's tables are never parsed,
 * since this SQLite might take them for damage. */
static int begin_checked(Database *database, DatabaseAccess access) {
    database_script(database, access == DATABASE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    int64_t id = database_integer(database, "PRAGMA application_id", NO_VALUES);
    int version = (int)database_integer(database, "PRAGMA user_version", NO_VALUES);
    bool blank = id == 0 && version == 0 &&
                 database_integer(database, "SELECT count(*) FROM sqlite_schema", NO_VALUES) == 0;
    if (!blank && (id != database->schema->application_id || version < 1))
        database_fail(database, FAULT_DAMAGED, _("the file belongs to another program"));
    else if (version > database->schema->version)
        database_fail(database, FAULT_NEWER, _("the file is from a newer release"));
    else if (!database->ours && database_ends_inside_page(database))
        database_check(database, SQLITE_CORRUPT);
    if (!database->fault) database->ours = database->seen = true;
    return version;
}

/* A write-ahead log needs memory that every user of the file shares, so a file that other machines
 * may open has a rollback journal. SQLite does not wait its turn for the change by itself. */
static void choose_journal(Database *database) {
    const char *command =
        database->remote ? "PRAGMA journal_mode = DELETE" : "PRAGMA journal_mode = WAL";
    for (int waited = 0; !database->fault; waited += RETRY_MS) {
        int result = sqlite3_exec(database->connection, command, NULL, NULL, NULL);
        if (result != SQLITE_BUSY || waited >= DATABASE_PATIENCE_MS) {
            database_check(database, result);
            return;
        }
        sqlite3_sleep(RETRY_MS);
    }
}

static void make_writable(Database *database) {
    begin_checked(database, DATABASE_READ);
    database_script(database, "COMMIT; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                              "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608");
    choose_journal(database);
    database->writable = !database->fault;
}

static void begin_write(Database *database) {
    if (!database->writable) make_writable(database);
    int version = begin_checked(database, DATABASE_WRITE);
    database->making = version == 0;
    if (version < database->schema->version)
        database_migrate(database, version, database->schema->version);
}

static void begin_read(Database *database) {
    int version = begin_checked(database, DATABASE_READ);
    if (database->fault == FAULT_ACCESS) {
        database_connect_unlocked(database);
        version = begin_checked(database, DATABASE_READ);
    }
    database->empty = version == 0;
    const Schema *schema = database->schema;
    if (version > 0 &&
        version < (schema->readable_from ? schema->readable_from : schema->version)) {
        database_script(database, "COMMIT");
        begin_write(database);
    }
}

void database_begin(Database *database, DatabaseAccess access) {
    database->access = access;
    database->fault = FAULT_NONE;
    if (database_has_moved(database)) database_disconnect(database);
    int64_t size = os_file_size(database->path);
    if (size < 0 && database->schema->irreplaceable && (database->seen || access == DATABASE_READ))
        database_fail(database, FAULT_ACCESS, strerror(ENOENT));
    database->empty = size < 0 && (access == DATABASE_READ || database->fault);
    if (database->empty) return;
    if (database_is_cut_off(database, size)) {
        database_check(database, SQLITE_CORRUPT);
        return;
    }
    if (!database->connection) database_connect(database);
    if (access == DATABASE_WRITE)
        begin_write(database);
    else
        begin_read(database);
}

/* While any process has a write-ahead log open, none can change to a journal. */
static bool holds_up_journal(const Database *database) {
    return database->remote && database->access == DATABASE_READ &&
           os_exists(database_sibling(database, "-wal", (char[OS_PATH_SIZE]){0}));
}

/* Closing rolls back, and the next transaction finds out afresh what the disk allows. */
static bool settle(Database *database) {
    if (database->fault == FAULT_DAMAGED && !database->unlocked && !database->schema->irreplaceable)
        database_set_aside(database);
    if (!database->fault && database->making) database_note_made(database);
    database->making = false;
    database_report(database);
    if (database->fault || database->unlocked || holds_up_journal(database))
        database_disconnect(database);
    return !database->fault;
}

bool database_end(Database *database) {
    if (database->connection) {
        database_reset_queries(database);
        database_script(database, "COMMIT");
    }
    return settle(database);
}

bool database_scrub(Database *database) {
    if (database->connection) database_script(database, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    return settle(database);
}

bool database_copy(Database *database, const char *path) {
    database_begin(database, DATABASE_READ);
    bool empty = database->empty;
    if (!database_end(database)) return false;
    if (empty) {
        database_fail(database, FAULT_ACCESS, _("there is no store to copy"));
        return false;
    }
    if (!database->connection) database_connect_unlocked(database); /* on a read-only disk */
    /* It is made under another name, so that a copy that was cut short is never taken for whole. */
    char part[OS_PATH_SIZE], plain[OS_PATH_SIZE];
    bool like_uri = strncmp(path, "file:", strlen("file:")) == 0;
    database_part_name(ttt_format(plain, sizeof plain, "%s%s", like_uri ? "./" : "", path), part);
    char *command = sqlite3_mprintf("VACUUM INTO %Q", part);
    bool written = os_create_private(part) && command &&
                   sqlite3_exec(database->connection, command, NULL, NULL, NULL) == SQLITE_OK;
    bool by_sqlite = !written && os_exists(part), copied = written && os_rename_new(part, path);
    if (!copied)
        ttt_format(database->error, sizeof database->error, "%s: %s", path,
                   by_sqlite ? sqlite3_errmsg(database->connection) : strerror(errno));
    sqlite3_free(command);
    remove(part);
    if (database->unlocked) database_disconnect(database);
    return copied;
}

const char *database_path(const Database *database) {
    return database->path;
}

const char *database_folder(const Database *database) {
    return database->folder;
}

void database_expect_threads(void) {
    /* Counting its memory makes SQLite take one lock for every allocation in the process. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
