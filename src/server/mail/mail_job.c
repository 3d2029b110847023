#include "server/mail/mail_job.h"

#include "server/mail/consent.h"

enum { SHORTEST_REST = 100, MINUTE = 60 * 1000, HOUR = 60 * MINUTE, ROUNDS_IN_A_WAIT = 10 };

int64_t mail_job_period(const MailJob *job) {
    int64_t share = job->remind_after / ROUNDS_IN_A_WAIT;
    return share < SHORTEST_REST ? SHORTEST_REST : ttt_sooner(share, MINUTE);
}

static int64_t back_off(const MailJob *job, int earlier_failures) {
    int64_t wait = mail_job_period(job);
    for (int i = 0; i < earlier_failures && wait < HOUR; i++) wait *= 2;
    return ttt_sooner(wait, HOUR);
}

static bool gather_news(MailJob *job, int64_t now) {
    int64_t begun_by = now - job->remind_after;
    bool found = false;
    while (!found && job->next_user < job->user_count)
        found = outbox_gather(job->reader, job->users[job->next_user++], begun_by, &job->digest);
    if (!found) {
        job->user_count =
            outbox_due(job->reader, now, begun_by, job->confirmed_only, job->users, MAIL_BATCH);
        job->next_user = 1;
        found = job->user_count > 0 &&
                outbox_gather(job->reader, job->users[0], begun_by, &job->digest);
    }
    return found;
}

static bool is_question(const Digest *digest) {
    return digest->count == 0;
}

static bool gather_next(MailJob *job, int64_t now) {
    Digest *digest = &job->digest;
    database_begin(job->reader, DATABASE_READ);
    bool asking = job->confirmed_only && consent_gather(job->reader, now, digest);
    bool found = asking || gather_news(job, now);
    int64_t held = found ? consent_held_until(job->reader, digest->address) : 0;
    job->held_until = asking || held == FOR_GOOD ? held : 0;
    return writer_end_reading(job->writer, job->reader) && found;
}

static void put_off(Transaction *transaction, void *data) {
    const MailJob *job = data;
    if (job->held_until == FOR_GOOD)
        outbox_stop(transaction->database, job->digest.user, MAIL_STOPPED);
    else
        outbox_hold(transaction->database, &job->digest, job->held_until, job->digest.failures);
}

static void hold_inbox(Transaction *transaction, const MailJob *job, int64_t wait) {
    if (is_question(&job->digest))
        consent_hold(transaction->database, job->digest.address, job->sent_at, job->sent_at + wait);
}

/* The day is spent before the mail goes, so that no crash or full disk can have it sent again
 * and again. */
static void spend_day(Transaction *transaction, void *data) {
    const MailJob *job = data;
    outbox_hold(transaction->database, &job->digest, job->sent_at + MAIL_DAY, job->digest.failures);
    hold_inbox(transaction, job, MAIL_DAY);
}

static void record_outcome(Transaction *transaction, void *data) {
    const MailJob *job = data;
    const Digest *digest = &job->digest;
    switch (job->outcome) {
    case SEND_ACCEPTED:
    case SEND_REFUSED:
        outbox_hold(transaction->database, digest, job->sent_at + MAIL_DAY, 0);
        outbox_remove(transaction, digest, job->outcome == SEND_ACCEPTED);
        if (is_question(digest)) consent_asked(transaction->database, digest);
        break;
    case SEND_DEFERRED:
        outbox_hold(transaction->database, digest, job->sent_at + back_off(job, digest->failures),
                    digest->failures + 1);
        hold_inbox(transaction, job, back_off(job, digest->failures));
        break;
    case SEND_UNREACHED:
        outbox_hold(transaction->database, digest, 0, digest->failures);
        hold_inbox(transaction, job, 0);
        break;
    }
}

static bool settle(MailJob *job) {
    if (job->unrecorded) job->unrecorded = !writer_run(job->writer, record_outcome, job);
    return !job->unrecorded;
}

bool mail_job_step(MailJob *job, int64_t now) {
    if (!settle(job) || now < job->paused_until || !gather_next(job, now)) return false;
    if (job->held_until > now) return writer_run(job->writer, put_off, job);
    job->sent_at = now;
    if (!writer_run(job->writer, spend_day, job)) return false;
    job->outcome = job->send(&job->digest, now, job->data);
    job->unrecorded = true;
    if (job->outcome == SEND_UNREACHED)
        job->paused_until = now + back_off(job, job->outages++);
    else
        job->outages = 0;
    return settle(job);
}
