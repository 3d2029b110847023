/* The tokens that stand for a signed-in user. Only their hashes are stored, so that a copy of the
 * file signs nobody in. */
#ifndef TTT_SERVER_TOKENS_H
#define TTT_SERVER_TOKENS_H

#include "server/db/transaction.h"
#include "server/db/users.h"

/* 256 random bits in URL-safe base 64. */
enum { TOKEN_LENGTH = 43, TOKEN_SECONDS = 90 * 24 * 60 * 60 };

typedef struct {
    char text[TOKEN_LENGTH + 1];
} Token;

/* Also sweeps expired tokens away, so that they cannot pile up. */
Token tokens_issue(Transaction *transaction, int64_t user);

/* Whose `token` is, if it has not expired by `now`. */
TTT_MUST_USE bool tokens_find(Database *database, const char *token, int64_t now, User *user);

void tokens_end(Transaction *transaction, const char *token);

/* Ends some of those that have expired, and says whether there may be more. */
bool tokens_sweep(Transaction *transaction);

void tokens_end_others(Transaction *transaction, int64_t user, const char *kept);

#endif
