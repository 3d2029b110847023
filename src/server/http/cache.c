#include "server/http/cache.h"

#include "server/api/game_json.h"

static void empty(CachedGame *slot) {
    if (slot->response) MHD_destroy_response(slot->response);
    slot->response = NULL;
}

const CachedGame *cache_get(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (slot->response && key_equal(slot->key, key)) return slot;
    Game game;
    database_begin(cache->database, DATABASE_READ);
    bool found = games_find(cache->database, key, &game);
    if (!database_end(cache->database) || !found) return NULL;
    json_t *object = game_json(&game);
    char *json = json_dumps(object, JSON_COMPACT);
    json_decref(object);
    empty(slot);
    *slot = (CachedGame){key, game.revision, json, response_of_json(json)};
    return slot->response ? slot : NULL;
}

void cache_forget(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (key_equal(slot->key, key)) empty(slot);
}

void cache_clear(Cache *cache) {
    for (int i = 0; i < CACHED_GAMES; i++) empty(&cache->slots[i]);
}
