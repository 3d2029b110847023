/* What each address has yet to be told. Triggers in the schema fill it as games change.
 * Times are milliseconds since 1970. */
#ifndef TTT_SERVER_OUTBOX_H
#define TTT_SERVER_OUTBOX_H

#include "server/db/games.h"

enum { ADDRESS_SIZE = 256, MOST_NOTICES = 500 };

typedef struct {
    int64_t game;
    GameKey key;
    char opponent[TTT_NAME_SIZE];
    bool cancelled; /* or else it is a reminder */
} Notice;

/* What one mail says. Without notices, it asks whether mail is wanted. */
typedef struct {
    int64_t user;
    char name[TTT_NAME_SIZE];
    char address[ADDRESS_SIZE];
    GameKey token; /* of the links that confirm and stop; the same in every mail */
    int failures;  /* in a row */
    int count;
    Notice notices[MOST_NOTICES];
} Digest;

/* Finds up to `most` users who may be mailed `now`, and have a cancellation or a turn that began
 * by `begun_by`. Returns how many. */
int outbox_due(Database *database, int64_t now, int64_t begun_by, bool confirmed_only,
               int64_t *users, int most);

/* Starts an empty digest. False if the user has no address. */
TTT_MUST_USE bool outbox_address(Database *database, int64_t user, Digest *digest);

/* False if there is nothing to tell. */
TTT_MUST_USE bool outbox_gather(Database *database, int64_t user, int64_t begun_by, Digest *digest);

/* Keeps the digest's token, and lets no mail go to its address before `until`. It does nothing
 * if the user has changed address since, or the old inbox could confirm the new one. */
void outbox_hold(Database *database, const Digest *digest, int64_t until, int failures);

/* Takes the digest's notices out. If they were delivered, its games count as reminded. */
void outbox_remove(Transaction *transaction, const Digest *digest, bool delivered);

/* While mail is off, a cancellation leaves no notice, which could only come too late. */
void outbox_switch(Database *database, bool on);
bool outbox_is_on(Database *database);

/* The user who was sent this token, or 0. */
int64_t outbox_owner(Database *database, GameKey token);

/* Whether a user gets mail, and if not, why. Stores keep these numbers. */
typedef enum { MAIL_WANTED, MAIL_STOPPED, MAIL_SWITCHED_OFF } MailWish;

void outbox_stop(Database *database, int64_t user, MailWish why);

/* Lets mail go to a user again, about the games that already wait for them too. */
void outbox_resume(Database *database, int64_t user);

#endif
