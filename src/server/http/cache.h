/* The games that were read lately, ready to send. The writer reports every change of a game, and
 * nothing else changes one, so what is here is never stale. A running clock is, at once, so its
 * game is read anew each time. */
#ifndef TTT_SERVER_CACHE_H
#define TTT_SERVER_CACHE_H

#include "server/db/transaction.h"

enum { CACHED_GAMES = 16384 };

typedef struct {
    GameKey key;
    int64_t revision;
    bool ticking;
    char *json; /* NULL in an empty slot */
} CachedGame;

typedef struct {
    Database *database;
    bool reading; /* a transaction is open */
    CachedGame slots[CACHED_GAMES];
} Cache;

/* Valid until the next call. NULL if there is no such game, or it cannot be read. */
const CachedGame *cache_get(Cache *cache, GameKey key);

/* Misses share one transaction, since beginning one costs as much as reading a game. End it before
 * hearing of a change, and before any other use of the database. */
void cache_end_reading(Cache *cache);

void cache_forget(Cache *cache, GameKey key);
void cache_clear(Cache *cache);

#endif
