/* The games that were read lately, ready to send. The writer reports every change of a game, and
 * nothing else changes one, so what is here goes stale only with time: at once if a clock runs, and
 * otherwise when a claim falls due. */
#ifndef TTT_SERVER_CACHE_H
#define TTT_SERVER_CACHE_H

#include "server/db/tokens.h"
#include "server/db/writer.h"

/* The bytes are what counts, since a game on a large board takes several times those of a 3x3. */
enum { CACHED_GAMES = 1 << 15, MOST_CACHED_BYTES = 24 << 20 };

typedef struct {
    GameKey key;
    bool timed;   /* it is Competitive, and not over */
    bool ticking; /* its clock runs */
    int64_t revision;
    int64_t users[TTT_SEATS];
    int64_t expiry;    /* as game_json_expiry gives it */
    bool is_claimable; /* which time alone may have made it */
    char *json;        /* NULL in an empty slot */
    size_t size;
} CachedGame;

typedef struct {
    Database *database;
    Writer *writer;
    const Moment *now;
    bool reading; /* a transaction is open */
    size_t bytes; /* of all the JSON */
    int next_out; /* the slot to empty when that is too much */
    CachedGame slots[CACHED_GAMES];
} Cache;

/* Valid until the next call. NULL if there is no such game, or it cannot be read. */
const CachedGame *cache_get(Cache *cache, GameKey key);

/* The id of the user whose token this is, or 0 unless it is still good. This is never cached. */
int64_t cache_user_of(Cache *cache, const Token *token);

/* Misses share one transaction, since beginning one costs as much as reading a game. End it before
 * hearing of a change, and before any other use of the database. */
void cache_end_reading(Cache *cache);

void cache_forget(Cache *cache, GameKey key);
void cache_clear(Cache *cache);

#endif
