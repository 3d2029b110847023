/* The periodic job: who is mailed when, and what follows from each outcome.
 * Times are milliseconds, and moments count from 1970. */
#ifndef TTT_SERVER_ROUND_H
#define TTT_SERVER_ROUND_H

#include "server/data/writer.h"
#include "server/mail/outbox.h"
#include "server/mail/smtp.h"

enum { MAIL_DAY = 24 * 60 * 60 * 1000, ROUND_BATCH = 64 };

/* Fill in the first six and zero the rest. */
typedef struct {
    Database *reader;
    Writer *writer;
    int64_t remind_after;
    bool confirmed_only; /* an address is asked before it is told anything */
    SendOutcome (*send)(const Digest *digest, int64_t now, void *data);
    void *data;

    int64_t users[ROUND_BATCH]; /* found due, and yet to be visited */
    int next_user, user_count;
    Digest digest;      /* the latest mail */
    int64_t held_until; /* if it is a question: when its inbox may be asked */
    SendOutcome outcome;
    int64_t sent_at;
    bool unrecorded; /* its outcome is not on disk yet */
    int outages;     /* how often in a row the mail server was out of reach */
    int64_t paused_until;
} Round;

/* How long to rest between rounds. */
int64_t round_period(const Round *round);

/* Sends at most one mail. False when the round is over. */
TTT_MUST_USE bool round_step(Round *round, int64_t now);

#endif
