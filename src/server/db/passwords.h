/* Passwords, and the slow work of hashing them with Argon2id. */
#ifndef TTT_SERVER_PASSWORDS_H
#define TTT_SERVER_PASSWORDS_H

#include "core/base.h"

enum { MOST_PASSWORD_BYTES = 256, PASSWORD_HASH_SIZE = 128 };

/* In NFC, so that it is the same from every keyboard. Empty for none. */
typedef struct {
    char text[MOST_PASSWORD_BYTES + 1];
} Password;

/* With its salt and its costs. Empty for none. */
typedef struct {
    char text[PASSWORD_HASH_SIZE];
} PasswordHash;

/* False if `text` is too long or is not UTF-8. */
TTT_MUST_USE bool password_parse(const char *text, Password *password);

/* What one request needs done: a check, a new hash, or the second if the first succeeds. */
typedef struct {
    Password given;
    PasswordHash stored;
    bool matched;
    Password chosen;
    PasswordHash made; /* stays empty without memory */
} PasswordWork;

bool password_work_is_empty(const PasswordWork *work);

/* Takes as long without a stored hash as with one. Wipes the passwords. */
void password_work_do(PasswordWork *work);

#endif
