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
    database_close(store->database);
    free(store);
}

const char *store_error(const Store *store) {
    return database_error(store->database);
}

const char *store_take_news(Store *store) {
    return database_take_news(store->database);
}

StoreStatus store_end(Store *store, StoreStatus status) {
    if (database_end(store->database)) return status;
    /* The games in play went with the damaged file, so the next save must write them anew. */
    if (database_started_afresh(store->database))
        for (int desk = 0; desk < DESKS; desk++) store->saved[desk].origin = (ttt_origin){0};
    return STORE_FAILED;
}

StoreStatus store_setting(Store *store, const char *name, int *value) {
    database_begin(store->database, DATABASE_READ);
    Query query = database_query(
        store->database, "SELECT value FROM settings WHERE name = ? AND value BETWEEN ? AND ?",
        VALUES(sql_text(name), sql_integer(INT_MIN), sql_integer(INT_MAX)));
    bool found = query_next(query);
    if (found) *value = (int)query_integer(query, 0);
    return store_end(store, found ? STORE_OK : STORE_NOT_FOUND);
}

static StoreStatus write_setting(Store *store, const char *name, int value) {
    database_begin(store->database, DATABASE_WRITE);
    database_run(store->database, "REPLACE INTO settings VALUES (?, ?)",
                 VALUES(sql_text(name), sql_integer(value)));
    return store_end(store, STORE_OK);
}

StoreStatus store_set_setting(Store *store, const char *name, int value) {
    StoreStatus status = write_setting(store, name, value);
    return database_started_afresh(store->database) ? write_setting(store, name, value) : status;
}

const char *store_folder(const Store *store) {
    return database_folder(store->database);
}
