/* Deleting an account. */
#ifndef TTT_SERVER_DELETION_H
#define TTT_SERVER_DELETION_H

#include "server/data/ledger.h"

/* Ends a protected user's active games, and forgets all that tells who they were. Their games stay,
 * as those of a guest whom nobody can act as, so that their opponents lose nothing. */
void delete_account(Ledger *ledger, int64_t user);

#endif
