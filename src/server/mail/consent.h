/* Asking an address whether it wants mail, and its answer. Anyone can type in another's address,
 * so what an inbox was asked is remembered apart from any account.
 * Times are milliseconds since 1970. */
#ifndef TTT_SERVER_CONSENT_H
#define TTT_SERVER_CONSENT_H

#include "server/mail/outbox.h"

/* Finds a user who has yet to be asked and may be mailed `now`, and makes `digest` the question. */
TTT_MUST_USE bool consent_gather(Database *database, int64_t now, Digest *digest);

#define FOR_GOOD INT64_MAX

/* When the inbox behind an address may next be asked. If that is FOR_GOOD, it gets no mail at all.
 */
int64_t consent_held_until(Database *database, const char *address);
void consent_hold(Database *database, const char *address, int64_t now, int64_t until);

/* The question has gone, or never can. It does not count as the day's mail. */
void consent_asked(Database *database, const Digest *digest);

/* The answers of whoever was sent this token. False if nobody was, and for a yes after a no. */
TTT_MUST_USE bool consent_give(Database *database, GameKey token);
TTT_MUST_USE bool consent_refuse(Database *database, GameKey token);

/* Takes back a stop. Only an account that has confirmed the address may. */
void consent_lift_stop(Database *database, const char *address);

/* Makes the stops that an earlier release kept with an account hold for its address. */
void consent_keep_old_stops(Database *database);

#endif
