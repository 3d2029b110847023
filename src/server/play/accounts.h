/* Deleting an account. */
#ifndef TTT_SERVER_DELETION_H
#define TTT_SERVER_DELETION_H

#include "server/db/transaction.h"

/* Ends a protected user's active games, and forgets all that tells who they were. Their games stay,
 * as those of a guest whom nobody can act as, so that their opponents lose nothing. */
void delete_account(Transaction *transaction, int64_t user);

#endif
