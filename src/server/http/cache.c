#include "server/http/cache.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/game_json.h"
#include "server/db/games.h"

static void empty(Cache *cache, CachedGame *slot) {
    if (!slot->json) return;
    cache->bytes -= slot->size;
    free(slot->json);
    slot->json = NULL;
}

void cache_end_reading(Cache *cache) {
    if (cache->reading) writer_end_reading(cache->writer, cache->database);
    cache->reading = false;
}

static Database *reader(Cache *cache) {
    if (!cache->reading) server_database_begin(cache->database, DATABASE_READ);
    cache->reading = true;
    return cache->database;
}

/* A transaction that has failed finds nothing, so whatever is found is sound. */
static bool checked(Cache *cache, bool found) {
    if (!found) cache_end_reading(cache);
    return found;
}

int64_t cache_user_of(Cache *cache, const Token *token) {
    User user;
    return checked(cache, tokens_find(reader(cache), token->text, cache->now->wall, &user))
               ? user.id
               : 0;
}

static void make_room(Cache *cache, size_t size) {
    while (cache->bytes + size > MOST_CACHED_BYTES) {
        empty(cache, &cache->slots[cache->next_out]);
        cache->next_out = (cache->next_out + 1) % CACHED_GAMES;
    }
}

static void fill(Cache *cache, CachedGame *slot, const Game *game) {
    Moment now = *cache->now;
    char json[GAME_JSON_SIZE];
    size_t size = game_json(game, now, NULL, json);
    int64_t expiry = game_json_expiry(game, now);
    empty(cache, slot);
    make_room(cache, size);
    *slot = (CachedGame){.key = game->key,
                         .timed = game->match.mode == TTT_COMPETITIVE && !game_is_over(game),
                         .ticking = game_deadline(game) != TTT_NEVER,
                         .revision = game->revision,
                         .users = {game->players[0].id, game->players[1].id},
                         .expiry = expiry,
                         .is_claimable = expiry == TTT_NEVER && game_claimable_at(game),
                         .json = malloc(size + 1),
                         .size = size};
    if (!slot->json) return;
    memcpy(slot->json, json, size + 1);
    cache->bytes += size;
}

const CachedGame *cache_get(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (slot->json && key_equal(slot->key, key) && !slot->ticking &&
        cache->now->wall < slot->expiry)
        return slot;
    Game game;
    if (!checked(cache, games_find(reader(cache), key, &game))) return NULL;
    fill(cache, slot, &game);
    return slot->json ? slot : NULL;
}

void cache_forget(Cache *cache, GameKey key) {
    CachedGame *slot = &cache->slots[key_slot(key, CACHED_GAMES)];
    if (key_equal(slot->key, key)) empty(cache, slot);
}

void cache_clear(Cache *cache) {
    for (int i = 0; i < CACHED_GAMES; i++) empty(cache, &cache->slots[i]);
}
