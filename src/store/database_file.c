/* Connecting to the file, and moving a damaged one out of the way. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "store/database_parts.h"

#ifdef _WIN32
#define UNLOCKED_VFS "win32-none"
enum { OPEN_FILES_MOVE = false };
#else
#define UNLOCKED_VFS "unix-none"
enum { OPEN_FILES_MOVE = true };
#endif

static const char *with_suffix(char out[OS_PATH_SIZE], const char *path, const char *suffix) {
    return ttt_format(out, OS_PATH_SIZE, "%s%s", path, suffix);
}

static bool has_log(const Database *database) {
    char log[OS_PATH_SIZE];
    return os_has_content(with_suffix(log, database->path, "-wal"));
}

/* Every byte is escaped, so nothing in a folder's name is taken for an option. */
static void open_with(Database *database, const char *options) {
    char uri[4 * OS_PATH_SIZE] = "file:";
    size_t length = strlen(uri);
    for (const char *byte = database->path; *byte; byte++)
        length += strlen(ttt_format(uri + length, 4, "%%%02x", (unsigned char)*byte));
    ttt_format(uri + length, sizeof uri - length, "?%s", options);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    database_check(database, sqlite3_open_v2(uri, &database->connection, flags, NULL));
    if (!database->fault) sqlite3_busy_timeout(database->connection, DATABASE_PATIENCE_MS);
}

void database_connect(Database *database) {
    if (!database->path[0])
        database_fail(database, FAULT_ACCESS, _("there is no data folder; set XDG_DATA_HOME"));
    else if (!os_make_folders(database->folder))
        database_fail(database, FAULT_ACCESS, strerror(errno));
    else
        open_with(database, database->access == DATABASE_WRITE ? "mode=rwc" : "mode=rw");
    /* SQLite would make a log as read-only as the file, which would outlast the file's repair. */
    if (!database->fault && sqlite3_db_readonly(database->connection, "main") == 1)
        database_check(database, SQLITE_READONLY);
}

/* Ordinary readers need an index file beside the log, which a full disk or a read-only folder
 * denies them. This reader keeps the index in memory, or does without if there is no log. */
void database_connect_unlocked(Database *database) {
    database_disconnect(database);
    database->fault = FAULT_NONE;
    database->unlocked = true;
    open_with(database, has_log(database) ? "mode=ro&vfs=" UNLOCKED_VFS : "mode=ro&immutable=1");
    database_script(database, "PRAGMA locking_mode = EXCLUSIVE");
}

void database_disconnect(Database *database) {
    sqlite3 *connection = database->connection;
    if (connection) {
        /* Closing folds the log into the file, which is only for the file's owner to do. */
        bool keep_log = database->unlocked || (!database->ours && has_log(database));
        sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)keep_log, NULL);
        for (sqlite3_stmt *cached; (cached = sqlite3_next_stmt(connection, NULL));)
            sqlite3_finalize(cached);
        sqlite3_close(connection);
    }
    database->connection = NULL;
    database->ours = database->writable = database->unlocked = false;
}

/* Another process may have set the file aside, or the user deleted it. */
bool database_has_moved(Database *database) {
    int moved = 0;
    if (database->connection)
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

static bool rename_part(const char *from, const char *to, const char *suffix) {
    char old_name[OS_PATH_SIZE], new_name[OS_PATH_SIZE];
    return os_rename_new(with_suffix(old_name, from, suffix), with_suffix(new_name, to, suffix));
}

static void choose_free_name(const char *path, char out[OS_PATH_SIZE]) {
    char log[OS_PATH_SIZE];
    int number = 0;
    do ttt_format(out, OS_PATH_SIZE, "%s.damaged-%d", path, ++number);
    while (os_exists(out) || os_exists(with_suffix(log, out, "-wal")));
}

/* The log goes first, because SQLite deletes a log that it finds without its file. */
static bool move_aside(Database *database) {
    char aside[OS_PATH_SIZE], index[OS_PATH_SIZE];
    if (!OPEN_FILES_MOVE) {
        database->ours = false; /* so the log is kept as it is */
        database_disconnect(database);
    }
    choose_free_name(database->path, aside);
    if (has_log(database) && !rename_part(database->path, aside, "-wal")) return false;
    remove(with_suffix(index, database->path, "-shm"));
    if (!rename_part(database->path, aside, "")) return false;
    database_report_set_aside(database, aside);
    return true;
}

void database_set_aside(Database *database) {
    if (database_has_moved(database) || move_aside(database)) database->fault = FAULT_CLEARED;
}
