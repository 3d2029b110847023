#include "server/http/cache.h"

#include <stdlib.h>

#include "server/api/game_json.h"
#include "server/db/log.h"

static void empty(CachedGame *slot) {
    free(slot->json);
    slot->json = NULL;
}

void cache_end_reading(Cache *cache) {
    if (cache->reading && !database_end(cache->database)) log_news(cache->database);
    cache->reading = false;
}

/* A transaction that has failed finds nothing, so a game that is found is sound. */
static bool read_game(Cache *cache, GameKey key, Game *game) {
    if (!cache->reading) server_database_begin(cache->database, DATABASE_READ);
    cache->reading = true;
    if (games_find(cache->database, key, game)) return true;
    cache_end_reading(cache);
    return false;
}

const CachedGame *cache_get(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (slot->json && !slot->ticking && key_equal(slot->key, key)) return slot;
    Game game;
    if (!read_game(cache, key, &game)) return NULL;
    json_t *object = game_json(&game);
    char *json = json_dumps(object, JSON_COMPACT);
    json_decref(object);
    empty(slot);
    *slot = (CachedGame){key, game.revision, game_deadline(&game) != TTT_NEVER, json};
    return slot->json ? slot : NULL;
}

void cache_forget(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (key_equal(slot->key, key)) empty(slot);
}

void cache_clear(Cache *cache) {
    for (int i = 0; i < CACHED_GAMES; i++) empty(&cache->slots[i]);
}
