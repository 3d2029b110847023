#include "server/db/tokens.h"

#include <sodium.h>
#include <string.h>

#include "server/db/games.h"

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

/* `query` deletes at most one token, and gives its user. A guest's games then offer no rematch. */
static bool end_one(Transaction *transaction, Query query) {
    int64_t user = 0;
    while (query_next(query)) user = query_integer(query, 0);
    if (database_run(transaction->database,
                     "UPDATE users SET gone = 1 WHERE id = ?1 AND key IS NULL AND NOT gone"
                     " AND NOT EXISTS (SELECT 1 FROM tokens WHERE user = ?1)",
                     VALUES(sql_integer(user))))
        games_revise_all(transaction, user);
    if (user) changes_add_key(&transaction->changes, key_of_user(user));
    return user != 0;
}

bool tokens_sweep(Transaction *transaction) {
    static const char END_EXPIRED[] =
        "DELETE FROM tokens WHERE hash = (SELECT hash FROM tokens WHERE expires <= ?)"
        " RETURNING user";
    for (int i = 0; i < MOST_TO_SWEEP; i++)
        if (!end_one(transaction, database_query(transaction->database, END_EXPIRED,
                                                 VALUES(sql_integer(transaction->now)))))
            return false;
    return true;
}

Token tokens_issue(Transaction *transaction, int64_t user) {
    Token token;
    random_text(token.text, sizeof token.text);
    Digest digest = digest_of(token.text);
    database_run(transaction->database, "INSERT INTO tokens (hash, user, expires) VALUES (?, ?, ?)",
                 VALUES(sql_digest(&digest), sql_integer(user),
                        sql_integer(transaction->now + (int64_t)TOKEN_SECONDS * 1000)));
    tokens_sweep(transaction);
    return token;
}

bool tokens_find(Database *database, const char *token, int64_t now, User *user) {
    Digest digest = digest_of(token);
    int64_t id =
        database_integer(database, "SELECT user FROM tokens WHERE hash = ? AND expires > ?",
                         VALUES(sql_digest(&digest), sql_integer(now)));
    return id && users_load(database, id, user);
}

void tokens_end(Transaction *transaction, const char *token) {
    Digest digest = digest_of(token);
    end_one(transaction, database_query(transaction->database,
                                        "DELETE FROM tokens WHERE hash = ? RETURNING user",
                                        VALUES(sql_digest(&digest))));
}

void tokens_end_others(Transaction *transaction, int64_t user, const char *kept) {
    Digest digest = digest_of(kept);
    changes_add_key(&transaction->changes, key_of_user(user));
    database_run(transaction->database, "DELETE FROM tokens WHERE user = ? AND hash != ?",
                 VALUES(sql_integer(user), sql_digest(&digest)));
}
