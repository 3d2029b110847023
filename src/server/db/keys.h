/* The unguessable names of games. */
#ifndef TTT_SERVER_KEYS_H
#define TTT_SERVER_KEYS_H

#include "protocol/game.h"

/* Fills `text` with as many random bytes as fit in URL-safe base 64, which may be up to 32. */
void random_text(char *text, size_t size);

GameKey key_random(void);
TTT_MUST_USE bool key_parse(const char *text, GameKey *key);

/* Stands for all the games of a user. No game has it, and key_parse refuses it. */
GameKey key_of_user(int64_t user);

bool key_equal(GameKey a, GameKey b);

/* Where a key belongs in a table of that many slots. */
unsigned key_slot(GameKey key, unsigned slots);

typedef struct {
    GameKey *keys;
    int count, room;
} KeyList;

/* Without memory the key is left out, and false is returned. */
TTT_MUST_USE bool key_list_add(KeyList *list, GameKey key);

#endif
