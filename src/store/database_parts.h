/* What the database*.c files share among themselves. */
#ifndef TTT_STORE_DATABASE_PARTS_H
#define TTT_STORE_DATABASE_PARTS_H

#include <sqlite3.h>

#include "os/system.h"
#include "store/database.h"

enum { DATABASE_PATIENCE_MS = 30000, DATABASE_MESSAGE_SIZE = OS_PATH_SIZE + 512 };

typedef enum {
    FAULT_NONE,
    FAULT_ACCESS, /* the disk, a permission or a lock */
    FAULT_NEWER,
    FAULT_DAMAGED,
    FAULT_CLEARED, /* was damaged, and has been set aside */
} Fault;

typedef enum { NEWS_SET_ASIDE, NEWS_NEWER, NEWS_SAVING, NEWS_KINDS } NewsKind;

typedef struct {
    char text[DATABASE_MESSAGE_SIZE];
    bool waiting;
} News;

struct Database {
    const Schema *schema;
    char folder[OS_PATH_SIZE], path[OS_PATH_SIZE]; /* the path is empty if there can be none */

    sqlite3 *connection;
    bool seen;     /* the file has been there, and of this schema */
    bool ours;     /* the file was of this schema when last looked at */
    bool writable; /* the connection has been set up for writing */
    bool unlocked; /* the connection takes no locks, and lasts for one read */

    bool remote; /* other machines may have the file open, and they share no memory with this one */

    DatabaseAccess access;
    bool empty;  /* this read found no tables yet */
    bool making; /* this write found none, and makes them */
    Fault fault;
    int code; /* SQLite's, if the fault came from there */
    char cause[256], error[DATABASE_MESSAGE_SIZE];
    bool not_saving; /* so the news has said, and it has not said otherwise since */
    News news[NEWS_KINDS];
};

/* database_upgrade.c */
void database_migrate(Database *database, int from, int to);

/* database_file.c */
const char *database_sibling(const Database *database, const char *suffix, char out[OS_PATH_SIZE]);
bool database_has_sibling(const Database *database, const char *suffix);

/* Whether a file of this size has no room for its first page. */
bool database_is_short(int64_t size);

/* A name beside `path` for a file that is not whole yet. */
const char *database_part_name(const char *path, char out[OS_PATH_SIZE]);

void database_connect(Database *database);
void database_connect_unlocked(Database *database);
void database_disconnect(Database *database);
bool database_has_moved(Database *database);
void database_note_made(Database *database);
bool database_is_cut_off(const Database *database, int64_t size);
bool database_ends_inside_page(Database *database);

/* database_aside.c */
void database_set_aside(Database *database);

/* database_salvage.c. It writes what can be read to a new file at `path`, and returns how many
 * games that has. If the disk fails, so does `database`. */
enum { NOTHING_SALVAGED = -1 };
int database_salvage(Database *database, const char *path);

/* database_query.c */
void database_script(Database *database, const char *sql);
void database_reset_queries(Database *database);

/* database_trouble.c. The first failure of a transaction is the one that is kept. */
void database_fail(Database *database, Fault fault, const char *cause);
void database_check(Database *database, int result);
void database_report(Database *database);
void database_report_set_aside(Database *database, const char *path, int games_kept);

#endif
