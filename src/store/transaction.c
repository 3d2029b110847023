/* What every call of the store does around its queries. */
#include "store/parts.h"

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
