/* One SQLite file of any schema: its making, versions, transactions, damage and news.
 *
 * Work stands between database_begin and database_end. After a failure the queries that follow do
 * nothing and find no rows, so only database_end needs checking. */
#ifndef TTT_STORE_DATABASE_H
#define TTT_STORE_DATABASE_H

#include "core/base.h"

typedef struct Database Database;

typedef struct {
    const char *file_name;
    int application_id;
    const char *const *migrations; /* the SQL at index n takes version n to n + 1 */
    int version;                   /* how many migrations there are */
    int readable_from; /* a file this old is read as it is, and upgraded by a write; 0 for none */
    bool shared; /* processes on several machines may use the file, if its folder allows that */
    bool irreplaceable; /* a damaged file stays where it is, and one that goes is not made again */

    /* What can be read of a damaged file is copied to a new one, and this SQL then mends what the
     * lost rows left behind. `count_games` is a query for the news. With NULL, nothing is copied.
     */
    const char *repair, *count_games;

    /* Hears how far an upgrade has got: as it begins, and then once a second. May be NULL. */
    void (*upgrading)(const char *path, int step, int steps);
} Schema;

/* NULL only without memory. `folder` is NULL for the user's data folder. The first write makes the
 * folder and the file; until then every query finds no rows. `schema` must outlive the result. */
Database *database_open(const char *folder, const Schema *schema);

/* The same without a first read, which would upgrade an older file. */
Database *database_new(const char *folder, const Schema *schema);
void database_close(Database *database);

/* For a program with several busy connections. Call it before any is opened. */
void database_expect_threads(void);

typedef enum { DATABASE_READ, DATABASE_WRITE } DatabaseAccess;

void database_begin(Database *database, DatabaseAccess access);

/* Commits, or after any failure rolls back and returns false. */
TTT_MUST_USE bool database_end(Database *database);

/* Whether the latest transaction failed on a damaged file that has now been replaced. */
bool database_started_afresh(const Database *database);

/* Whether the latest transaction failed on a damaged file that is still in its place. */
bool database_is_damaged(const Database *database);

/* Fails the transaction as damaged unless this one of SQLite's checks answers "ok". */
void database_verify(Database *database, const char *pragma);

/* Makes a damaged file's indexes again, if every row of every table can be read. Otherwise it
 * changes nothing. Call it outside a transaction. */
TTT_MUST_USE bool database_rebuild(Database *database);

/* Wipes what was deleted from the file and its log. Call it outside a transaction. */
TTT_MUST_USE bool database_scrub(Database *database);

/* Writes a whole copy to a new file, while others go on writing. Call it outside a transaction. */
TTT_MUST_USE bool database_copy(Database *database, const char *path);

/* The file, or an empty string if there can be none. */
const char *database_path(const Database *database);
const char *database_folder(const Database *database);

/* Why the latest transaction failed, translated. */
const char *database_error(const Database *database);

/* The next thing that the user has not been told, translated, or NULL. */
const char *database_take_news(Database *database);

/* ---- Queries ---- */

typedef struct {
    enum { VALUE_END, VALUE_NULL, VALUE_INTEGER, VALUE_TEXT, VALUE_BLOB } type;
    int64_t number; /* or the size of a blob */
    const void *bytes;
} Value;

Value sql_integer(int64_t number);
Value sql_integer_if(bool present, int64_t number);
Value sql_text(const char *text); /* NULL for NULL */
Value sql_blob(const void *bytes, int size);

#define VALUES(...) ((const Value[]){__VA_ARGS__, {.type = VALUE_END}})
#define NO_VALUES ((const Value[]){{.type = VALUE_END}})

typedef struct {
    Database *database;
    struct sqlite3_stmt *statement;
} Query;

/* `sql` is one statement with nothing after it, and is compiled once for each connection. The
 * query lasts until the same SQL is asked again or the transaction ends. */
Query database_query(Database *database, const char *sql, const Value *values);

/* Moves to the next row. Do not call it again once it has returned false. */
TTT_MUST_USE bool query_next(Query query);

int64_t query_integer(Query query, int column);

/* These never give NULL, and what they give lasts until the next row. */
const char *query_text(Query query, int column);
const uint8_t *query_blob(Query query, int column, int *size);

/* Reads an integer from 0 to `most`. False if the column holds anything else. */
TTT_MUST_USE bool query_bounded(Query query, int column, int most, int *value);

/* Runs a change and returns how many rows it touched. */
int database_run(Database *database, const char *sql, const Value *values);

/* The first column of the first row, or 0 if there is none. */
int64_t database_integer(Database *database, const char *sql, const Value *values);

#endif
