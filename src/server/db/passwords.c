#include "server/db/passwords.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_argon2id_STRBYTES, "a hash must fit");

enum { MOST_SHRINKAGE = 4 }; /* NFC never leaves less than a quarter of the bytes */

bool password_parse(const char *text, Password *password) {
    if (strlen(text) > (size_t)MOST_SHRINKAGE * MOST_PASSWORD_BYTES) return false;
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    if (!composed) return false;
    size_t size = strlen(composed) + 1;
    bool fits = size <= sizeof password->text;
    if (fits) memcpy(password->text, composed, size);
    sodium_memzero(composed, size);
    free(composed);
    return fits;
}

static PasswordHash hash_of(const Password *password) {
    PasswordHash hash;
    if (crypto_pwhash_argon2id_str(hash.text, password->text, strlen(password->text),
                                   crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                   crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) != 0)
        hash.text[0] = '\0';
    return hash;
}

static bool matches(const Password *password, const PasswordHash *hash) {
    if (hash->text[0])
        return crypto_pwhash_argon2id_str_verify(hash->text, password->text,
                                                 strlen(password->text)) == 0;
    hash_of(password); /* only for the time that it takes */
    return false;
}

bool password_work_is_empty(const PasswordWork *work) {
    return !work->given.text[0] && !work->chosen.text[0];
}

void password_work_do(PasswordWork *work) {
    bool checks = work->given.text[0];
    work->matched = checks && matches(&work->given, &work->stored);
    if (work->chosen.text[0] && (work->matched || !checks)) work->made = hash_of(&work->chosen);
    sodium_memzero(&work->given, sizeof work->given);
    sodium_memzero(&work->chosen, sizeof work->chosen);
}
