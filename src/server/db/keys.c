#include "server/db/keys.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

void random_text(char *text, size_t size) {
    unsigned char bytes[32];
    size_t count = (size - 1) * 3 / 4;
    randombytes_buf(bytes, count);
    sodium_bin2base64(text, size, bytes, count, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

GameKey key_random(void) {
    GameKey key;
    random_text(key.text, sizeof key.text);
    return key;
}

bool key_parse(const char *text, GameKey *key) {
    static const char ALPHABET[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    if (strspn(text, ALPHABET) != KEY_LENGTH || text[KEY_LENGTH]) return false;
    memcpy(key->text, text, sizeof key->text);
    return true;
}

GameKey key_of_user(int64_t user) {
    GameKey key = {""};
    memset(key.text, '~', KEY_LENGTH);
    for (int i = 0; user > 0; user /= 10) key.text[i++] = (char)('0' + user % 10);
    return key;
}

bool key_equal(GameKey a, GameKey b) {
    return memcmp(a.text, b.text, KEY_LENGTH) == 0;
}

unsigned key_slot(GameKey key, unsigned slots) {
    unsigned hash = 0;
    for (int i = 0; i < KEY_LENGTH; i++) hash = hash * 31 + (unsigned char)key.text[i];
    return hash % slots;
}

bool key_list_add(KeyList *list, GameKey key) {
    if (list->count == list->room) {
        int room = 2 * list->room + 64;
        GameKey *keys = realloc(list->keys, room * sizeof *keys);
        if (!keys) return false;
        list->keys = keys;
        list->room = room;
    }
    list->keys[list->count++] = key;
    return true;
}
