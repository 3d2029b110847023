/* The periodic job: who is mailed when, and what follows from each outcome.
 * Times are milliseconds, and moments count from 1970. */
#ifndef TTT_SERVER_MAIL_JOB_H
#define TTT_SERVER_MAIL_JOB_H

#include "server/db/writer.h"
#include "server/mail/outbox.h"
#include "server/mail/smtp.h"

enum { MAIL_DAY = 24 * 60 * 60 * 1000, MAIL_BATCH = 64 };

/* Fill in the first six and zero the rest. */
typedef struct {
    Database *reader;
    Writer *writer;
    int64_t remind_after;
    bool confirmed_only; /* an address is asked before it is told anything */
    SendOutcome (*send)(const Digest *digest, int64_t now, void *data);
    void *data;

    int64_t users[MAIL_BATCH]; /* found due, and yet to be visited */
    int next_user, user_count;
    Digest digest;      /* the latest mail */
    int64_t held_until; /* when its inbox may be written to */
    SendOutcome outcome;
    int64_t sent_at;
    bool unrecorded; /* its outcome is not on disk yet */
    int outages;     /* how often in a row the mail server was out of reach */
    int64_t paused_until;
} MailJob;

/* How long to rest between rounds. */
int64_t mail_job_period(const MailJob *job);

/* Sends at most one mail. False when the round is over. */
TTT_MUST_USE bool mail_job_step(MailJob *job, int64_t now);

#endif
