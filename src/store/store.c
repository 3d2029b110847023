/* Opening and closing a store. */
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

const char *store_folder(const Store *store) {
    return database_folder(store->database);
}
