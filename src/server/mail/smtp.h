/* Handing one message to a mail server. */
#ifndef TTT_SERVER_SMTP_H
#define TTT_SERVER_SMTP_H

#include <stdatomic.h>

#include "core/base.h"

typedef struct {
    const char *url;
    const char *user, *password; /* NULL for no login */
    const char *ca_file;         /* NULL for the system's authorities */
} Relay;

typedef enum {
    SEND_ACCEPTED,
    SEND_REFUSED,   /* for good: the recipient or the message */
    SEND_DEFERRED,  /* this mail may go later */
    SEND_UNREACHED, /* no mail can go now: the connection, TLS, login or sender failed */
} SendOutcome;

typedef struct {
    SendOutcome outcome;
    char reason[320]; /* for the log: never the server's own words, which may quote an address */
} SendResult;

/* Why a URL will not do, translated, or NULL. */
const char *smtp_url_fault(const char *text);

/* Gives up within a few seconds once `stop` is set. */
SendResult smtp_send(const Relay *relay, const char *from, const char *to, const char *message,
                     const atomic_bool *stop);

#endif
