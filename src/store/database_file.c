/* Connecting to the file, and moving a damaged one out of the way. */
#include <errno.h>
#include <stdio.h>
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

enum { SMALLEST_PAGE = 512 };

static const char *with_suffix(char out[OS_PATH_SIZE], const char *path, const char *suffix) {
    return ttt_format(out, OS_PATH_SIZE, "%s%s", path, suffix);
}

const char *database_sibling(const Database *database, const char *suffix, char out[OS_PATH_SIZE]) {
    return with_suffix(out, database->path, suffix);
}

const char *database_part_name(const char *path, char out[OS_PATH_SIZE]) {
    return ttt_format(out, OS_PATH_SIZE, "%s.part-%llx", path, (unsigned long long)os_fresh_seed());
}

static bool has_sibling(const Database *database, const char *suffix) {
    return os_file_size(database_sibling(database, suffix, (char[OS_PATH_SIZE]){0})) > 0;
}

static bool has_log(const Database *database) {
    return has_sibling(database, "-wal");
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

static bool is_short(int64_t size) {
    return size >= 0 && size < SMALLEST_PAGE;
}

/* The second look is for a file that another process has just finished making. */
bool database_is_cut_off(const Database *database, int64_t size) {
    return is_short(size) && !os_exists(mark_of(database, (char[OS_PATH_SIZE]){0})) &&
           is_short(os_file_size(database->path));
}

/* SQLite reads the rest of such a page as zeros. With a log, the page may be whole in there. */
bool database_ends_inside_page(Database *database) {
    int64_t page = database_integer(database, "PRAGMA page_size", NO_VALUES);
    int64_t size = os_file_size(database->path);
    return page > 0 && size > page && size % page != 0 && !has_log(database) &&
           !has_sibling(database, "-journal");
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

/* The logs go first, because SQLite deletes a log that it finds without its file. */
static bool move_aside(Database *database, char aside[OS_PATH_SIZE]) {
    static const char *const LOGS[] = {"-wal", "-journal"};
    choose_free_name(database->path, aside);
    for (int i = 0; i < TTT_COUNT(LOGS); i++)
        if (has_sibling(database, LOGS[i]) && !rename_part(database->path, aside, LOGS[i]))
            return false;
    remove(database_sibling(database, "-shm", (char[OS_PATH_SIZE]){0}));
    return rename_part(database->path, aside, "");
}

/* The new file is whole before the old one moves, so a crash or a full disk loses nothing more. */
void database_set_aside(Database *database) {
    if (database_has_moved(database)) {
        database->fault = FAULT_CLEARED;
        return;
    }
    char part[OS_PATH_SIZE], aside[OS_PATH_SIZE];
    database_part_name(database->path, part);
    database->ours = false; /* so the log is kept as it is */
    int games = NOTHING_SALVAGED;
    if (database->schema->repair && !is_short(os_file_size(database->path)))
        games = database_salvage(database, part);
    bool moved = database_has_moved(database);
    database_disconnect(database); /* on Windows an open file cannot move */
    if (database->fault == FAULT_DAMAGED && !moved && move_aside(database, aside)) {
        bool replaced = games != NOTHING_SALVAGED && os_rename_new(part, database->path);
        database_report_set_aside(database, aside, replaced ? games : NOTHING_SALVAGED);
        moved = true;
    }
    if (moved) database->fault = FAULT_CLEARED;
    remove(part);
}
