/* What becomes of someone's games when their account changes. */
#ifndef TTT_SERVER_ACCOUNTS_H
#define TTT_SERVER_ACCOUNTS_H

#include "server/db/transaction.h"

/* Ends a protected user's active games, and forgets all that tells who they were. Their games stay,
 * as those of a guest whom nobody can act as, so that their opponents lose nothing. */
void account_delete(Transaction *transaction, int64_t user);

/* Gives a user the games of a guest, with their results, except those between the two. */
void account_adopt_games(Transaction *transaction, const User *user, int64_t guest);

#endif
