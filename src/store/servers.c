/* The servers that the player has been to. */
#include "core/format.h"
#include "store/parts.h"

StoreStatus token_write(Store *store, const char *server, const char *token, bool offered) {
    do {
        database_begin(store->database, DATABASE_WRITE);
        /* Replacing gives the row a new id, so the highest is the latest. */
        database_run(store->database,
                     "REPLACE INTO servers (address, token, offered) VALUES (?, ?, ?)",
                     VALUES(sql_text(server), sql_text(token), sql_integer(offered)));
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

static StoreStatus read_text(Store *store, const char *sql, const Value *values, char *out,
                             size_t size) {
    bool found;
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = database_query(store->database, sql, values);
        found = query_next(query) && !ttt_text_check(query_text(query, 0));
        if (found) ttt_copy(out, size, query_text(query, 0));
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}

StoreStatus store_token(Store *store, const char *server, char *token, size_t size) {
    return read_text(store, "SELECT token FROM servers WHERE address = ?", VALUES(sql_text(server)),
                     token, size);
}

StoreStatus store_last_server(Store *store, char *server, size_t size) {
    return read_text(store, "SELECT address FROM servers WHERE offered ORDER BY id DESC LIMIT 1",
                     NO_VALUES, server, size);
}
