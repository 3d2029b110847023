/* Statements and their values. */
#include <string.h>

#include "store/database_parts.h"

Value sql_integer(int64_t number) {
    return (Value){.type = VALUE_INTEGER, .number = number};
}

Value sql_integer_if(bool present, int64_t number) {
    return (Value){.type = present ? VALUE_INTEGER : VALUE_NULL, .number = number};
}

Value sql_text(const char *text) {
    return (Value){.type = text ? VALUE_TEXT : VALUE_NULL, .bytes = text};
}

Value sql_blob(const void *bytes, int size) {
    return (Value){.type = VALUE_BLOB, .number = size, .bytes = bytes};
}

void database_script(Database *database, const char *sql) {
    if (!database->fault)
        database_check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

void database_reset_queries(Database *database) {
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(database->connection, each));)
        sqlite3_reset(each);
}

/* The connection's own list of statements serves as the cache. */
static sqlite3_stmt *statement_for(Database *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    while ((statement = sqlite3_next_stmt(database->connection, statement)))
        if (strcmp(sqlite3_sql(statement), sql) == 0) {
            sqlite3_reset(statement);
            return statement;
        }
    int result = sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL);
    /* The SQL is fixed, so if it does not compile the tables are not what the version promises. */
    if (result == SQLITE_ERROR)
        database_fail(database, FAULT_DAMAGED, sqlite3_errmsg(database->connection));
    database_check(database, result);
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int index, Value value) {
    switch (value.type) {
    case VALUE_INTEGER: return sqlite3_bind_int64(statement, index, value.number);
    case VALUE_TEXT: return sqlite3_bind_text(statement, index, value.bytes, -1, SQLITE_TRANSIENT);
    case VALUE_BLOB:
        return sqlite3_bind_blob(statement, index, value.bytes, (int)value.number,
                                 SQLITE_TRANSIENT);
    default: return sqlite3_bind_null(statement, index);
    }
}

Query database_query(Database *database, const char *sql, const Value *values) {
    if (database->fault || database->empty) return (Query){database, NULL};
    sqlite3_stmt *statement = statement_for(database, sql);
    for (int i = 0; !database->fault && values[i].type != VALUE_END; i++)
        database_check(database, bind_value(statement, i + 1, values[i]));
    return (Query){database, statement};
}

bool query_next(Query query) {
    if (!query.statement || query.database->fault) return false;
    int result = sqlite3_step(query.statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE) database_check(query.database, result);
    return result == SQLITE_ROW;
}

int64_t query_integer(Query query, int column) {
    return sqlite3_column_int64(query.statement, column);
}

const char *query_text(Query query, int column) {
    const unsigned char *text = sqlite3_column_text(query.statement, column);
    return text ? (const char *)text : "";
}

const uint8_t *query_blob(Query query, int column, int *size) {
    const uint8_t *bytes = sqlite3_column_blob(query.statement, column);
    *size = bytes ? sqlite3_column_bytes(query.statement, column) : 0;
    return bytes ? bytes : (const uint8_t *)"";
}

bool query_bounded(Query query, int column, int most, int *value) {
    if (sqlite3_column_type(query.statement, column) != SQLITE_INTEGER) return false;
    int64_t number = query_integer(query, column);
    if (number < 0 || number > most) return false;
    *value = (int)number;
    return true;
}

int database_run(Database *database, const char *sql, const Value *values) {
    Query query = database_query(database, sql, values);
    while (query_next(query)) continue;
    return query.statement && !database->fault ? sqlite3_changes(database->connection) : 0;
}

int64_t database_integer(Database *database, const char *sql, const Value *values) {
    Query query = database_query(database, sql, values);
    if (!query_next(query)) return 0;
    int64_t number = query_integer(query, 0);
    database_check(database, sqlite3_reset(query.statement));
    return number;
}

void database_verify(Database *database, const char *pragma) {
    Query query = database_query(database, pragma, NO_VALUES);
    if (query_next(query) && strcmp(query_text(query, 0), "ok") != 0)
        database_check(database, SQLITE_CORRUPT);
}
