/* Named numbers. */
#include <limits.h>

#include "store/parts.h"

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
