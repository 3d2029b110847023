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

typedef enum { NEWS_SET_ASIDE, NEWS_NEWER, NEWS_NOT_SAVING, NEWS_KINDS } NewsKind;

typedef struct {
    char text[DATABASE_MESSAGE_SIZE];
    bool waiting;
} News;

struct Database {
    const Schema *schema;
    char folder[OS_PATH_SIZE], path[OS_PATH_SIZE]; /* the path is empty if there can be none */

    sqlite3 *connection;
    bool ours;     /* the file was of this schema when last looked at */
    bool writable; /* the connection has been set up for writing */
    bool unlocked; /* the connection takes no locks, and lasts for one read */

    DatabaseAccess access;
    bool empty; /* this read found no tables yet */
    Fault fault;
    char error[DATABASE_MESSAGE_SIZE];
    News news[NEWS_KINDS];
};

/* database_file.c */
void database_connect(Database *database);
void database_connect_unlocked(Database *database);
void database_disconnect(Database *database);
bool database_has_moved(Database *database);
void database_set_aside(Database *database);

/* database_query.c */
void database_script(Database *database, const char *sql);
void database_reset_queries(Database *database);

/* database_trouble.c. The first failure of a transaction is the one that is kept. */
void database_fail(Database *database, Fault fault, const char *cause);
void database_check(Database *database, int result);
void database_report(Database *database);
void database_report_set_aside(Database *database, const char *path);

#endif
