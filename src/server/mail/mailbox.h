/* A user's address, and whether they want mail there. */
#ifndef TTT_SERVER_MAILBOX_H
#define TTT_SERVER_MAILBOX_H

#include "server/mail/outbox.h"

typedef struct {
    char address[ADDRESS_SIZE]; /* empty for none */
    MailWish wish;              /* MAIL_STOPPED also if the stop came by way of another account */
    bool confirmed;
} Mailbox;

Mailbox mailbox_of(Database *database, int64_t user);

/* What a new mailbox at that address would be. */
Mailbox mailbox_at(Database *database, const char *address);

/* `address` is NULL for none, and is not taken. Mail is wanted there, once it is confirmed. */
void mailbox_set_address(Database *database, int64_t user, const char *address);

/* A stopped mailbox may be switched on only if it is confirmed. */
void mailbox_switch(Database *database, int64_t user, bool wanted);

#endif
