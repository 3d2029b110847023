/* Opening a store, and its settings. */
#include <limits.h>
#include <stdlib.h>

#include "store/parts.h"

Store *store_open(const char *folder) {
    Store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    store->database = database_open(folder, &STORE_SCHEMA);
    if (store->database) return store;
    free(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store) return;
    store_catch_up(store);
    backlog_free(store);
    database_close(store->database);
    free(store);
}

const char *store_error(const Store *store) {
    return database_error(store->database);
}

const char *store_take_news(Store *store) {
    return database_take_news(store->database);
}

bool store_end(Store *store) {
    store->failed = !database_end(store->database);
    bool replaced = store->failed && database_started_afresh(store->database);
    for (int desk = 0; desk < DESKS; desk++) store->doubted[desk] |= replaced;
    store->repeating = replaced && !store->repeating;
    return !store->repeating;
}

StoreStatus store_status(const Store *store, StoreStatus status) {
    return store->failed ? STORE_FAILED : status;
}

bool store_has_table(Database *database, const char *name) {
    return database_integer(database, "SELECT count(*) FROM sqlite_master WHERE name = ?",
                            VALUES(sql_text(name)));
}

StoreStatus store_setting(Store *store, const char *name, int *value) {
    bool found;
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = database_query(
            store->database, "SELECT value FROM settings WHERE name = ? AND value BETWEEN ? AND ?",
            VALUES(sql_text(name), sql_integer(INT_MIN), sql_integer(INT_MAX)));
        found = query_next(query);
        if (found) *value = (int)query_integer(query, 0);
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}

StoreStatus setting_write(Store *store, const char *name, int value) {
    do {
        database_begin(store->database, DATABASE_WRITE);
        database_run(store->database, "REPLACE INTO settings VALUES (?, ?)",
                     VALUES(sql_text(name), sql_integer(value)));
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

const char *store_folder(const Store *store) {
    return database_folder(store->database);
}
