/* The words and headers of a mail. */
#ifndef TTT_SERVER_MESSAGE_H
#define TTT_SERVER_MESSAGE_H

#include "server/mail/outbox.h"

/* A link is the site's address, one of these, a slash and a token. */
#define CONFIRM_PATH "/mail/confirm"
#define STOP_PATH "/mail/stop"

typedef struct {
    const char *from; /* a plain address */
    const char *site; /* where links lead, without a closing slash */
} Sender;

/* The whole message, for the caller to free. NULL without memory. */
char *message_write(const Sender *sender, const Digest *digest, int64_t now);

#endif
