#include "server/db/tokens.h"

#include <sodium.h>
#include <string.h>

enum { MOST_TO_SWEEP = 100 }; /* at one go, since other changes are waiting */

typedef struct {
    unsigned char bytes[crypto_generichash_BYTES];
} Digest;

/* A token cannot be guessed, so a quick hash without salt is enough. */
static Digest digest_of(const char *token) {
    Digest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, (const unsigned char *)token,
                       strlen(token), NULL, 0);
    return digest;
}

static Value sql_digest(const Digest *digest) {
    return sql_blob(digest->bytes, sizeof digest->bytes);
}

Token tokens_issue(Transaction *transaction, int64_t user) {
    Token token;
    random_text(token.text, sizeof token.text);
    Digest digest = digest_of(token.text);
    database_run(transaction->database, "INSERT INTO tokens (hash, user, expires) VALUES (?, ?, ?)",
                 VALUES(sql_digest(&digest), sql_integer(user),
                        sql_integer(transaction->now + (int64_t)TOKEN_SECONDS * 1000)));
    database_run(
        transaction->database,
        "DELETE FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE expires <= ? LIMIT ?)",
        VALUES(sql_integer(transaction->now), sql_integer(MOST_TO_SWEEP)));
    return token;
}

bool tokens_find(Database *database, const char *token, int64_t now, User *user) {
    Digest digest = digest_of(token);
    int64_t id =
        database_integer(database, "SELECT user FROM tokens WHERE hash = ? AND expires > ?",
                         VALUES(sql_digest(&digest), sql_integer(now)));
    return id && users_load(database, id, user);
}

void tokens_end(Database *database, const char *token) {
    Digest digest = digest_of(token);
    database_run(database, "DELETE FROM tokens WHERE hash = ?", VALUES(sql_digest(&digest)));
}

void tokens_end_others(Database *database, int64_t user, const char *kept) {
    Digest digest = digest_of(kept);
    database_run(database, "DELETE FROM tokens WHERE user = ? AND hash != ?",
                 VALUES(sql_integer(user), sql_digest(&digest)));
}
