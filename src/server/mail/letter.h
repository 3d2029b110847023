/* The words and headers of a mail. */
#ifndef TTT_SERVER_LETTER_H
#define TTT_SERVER_LETTER_H

#include "server/mail/outbox.h"

/* The stop link is the site's address, this, a slash and a token. */
#define STOP_PATH "/mail/stop"

typedef struct {
    const char *from; /* a plain address */
    const char *site; /* where links lead, without a closing slash */
} Letterhead;

/* The whole message, for the caller to free. NULL without memory. */
char *letter_write(const Letterhead *head, const Digest *digest, int64_t now);

#endif
