/* Naming the file, and connecting to it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/locate.h"
#include "store/database_parts.h"

#ifdef _WIN32
#define UNLOCKED_VFS "win32-none"
#else
#define UNLOCKED_VFS "unix-none"
#endif

enum { SMALLEST_PAGE = 512, LONGEST_SUFFIX = 64 };

static void choose_path(Database *database, const char *folder) {
    if (folder)
        ttt_copy(database->folder, OS_PATH_SIZE, folder);
    else if (!os_data_folder(database->folder))
        return;
    int length = snprintf(database->path, OS_PATH_SIZE, "%s/%s", database->folder,
                          database->schema->file_name);
    if (!database->folder[0] || length > OS_PATH_SIZE - LONGEST_SUFFIX) database->path[0] = '\0';
}

Database *database_new(const char *folder, const Schema *schema) {
    Database *database = calloc(1, sizeof *database);
    if (!database) return NULL;
    database->schema = schema;
    choose_path(database, folder);
    return database;
}

const char *database_sibling(const Database *database, const char *suffix, char out[OS_PATH_SIZE]) {
    return ttt_format(out, OS_PATH_SIZE, "%s%s", database->path, suffix);
}

const char *database_part_name(const char *path, char out[OS_PATH_SIZE]) {
    return ttt_format(out, OS_PATH_SIZE, "%s.part-%llx", path, (unsigned long long)os_fresh_seed());
}

bool database_has_sibling(const Database *database, const char *suffix) {
    return os_file_size(database_sibling(database, suffix, (char[OS_PATH_SIZE]){0})) > 0;
}

static bool has_log(const Database *database) {
    return database_has_sibling(database, "-wal");
}

/* SQLite takes a file that has been cut down to nothing for a new one. So a file that really is
 * new has this mark beside it until it has a header. */
static const char *mark_of(const Database *database, char out[OS_PATH_SIZE]) {
    return database_sibling(database, "-new", out);
}

static bool mark_if_new(const Database *database) {
    return database->access == DATABASE_READ || os_exists(database->path) ||
           os_create_private(mark_of(database, (char[OS_PATH_SIZE]){0})) || errno == EEXIST;
}

void database_note_made(Database *database) {
    remove(mark_of(database, (char[OS_PATH_SIZE]){0}));
}

bool database_is_short(int64_t size) {
    return size >= 0 && size < SMALLEST_PAGE;
}

/* The second look is for a file that another process has just finished making. */
bool database_is_cut_off(const Database *database, int64_t size) {
    return database_is_short(size) && !os_exists(mark_of(database, (char[OS_PATH_SIZE]){0})) &&
           database_is_short(os_file_size(database->path));
}

/* SQLite reads the rest of such a page as zeros. With a log, the page may be whole in there. */
bool database_ends_inside_page(Database *database) {
    int64_t page = database_integer(database, "PRAGMA page_size", NO_VALUES);
    int64_t size = os_file_size(database->path);
    return page > 0 && size > page && size % page != 0 && !has_log(database) &&
           !database_has_sibling(database, "-journal");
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
    else if (!os_make_folders(database->folder) || !mark_if_new(database))
        database_fail(database, FAULT_ACCESS, strerror(errno));
    else
        open_with(database, database->access == DATABASE_WRITE ? "mode=rwc" : "mode=rw");
    database->remote = database->schema->shared && !os_is_local_folder(database->folder);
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

void database_close(Database *database) {
    if (!database) return;
    database_disconnect(database);
    free(database);
}

/* Another process may have set the file aside, or the user deleted it. */
bool database_has_moved(Database *database) {
    int moved = 0;
    if (database->connection)
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}
