#include "server/mail/round.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, ROUNDS_IN_A_WAIT = 10 };

int64_t round_period(const Round *round) {
    int64_t share = round->remind_after / ROUNDS_IN_A_WAIT;
    return share < SECOND ? SECOND : ttt_sooner(share, MINUTE);
}

static int64_t back_off(const Round *round, int earlier_failures) {
    int64_t wait = round_period(round);
    for (int i = 0; i < earlier_failures && wait < HOUR; i++) wait *= 2;
    return ttt_sooner(wait, HOUR);
}

static bool gather_next(Round *round, int64_t now) {
    int64_t begun_by = now - round->remind_after;
    database_begin(round->reader, DATABASE_READ);
    bool found = false;
    while (!found && round->next_user < round->user_count)
        found = outbox_gather(round->reader, round->users[round->next_user++], begun_by,
                              &round->digest);
    if (!found) {
        round->user_count = outbox_due(round->reader, now, begun_by, round->users, ROUND_BATCH);
        round->next_user = 1;
        found = round->user_count > 0 &&
                outbox_gather(round->reader, round->users[0], begun_by, &round->digest);
    }
    return database_end(round->reader) && found;
}

/* The day is spent before the mail goes, so that no crash or full disk can have it sent again
 * and again. */
static void spend_day(Ledger *ledger, void *data) {
    const Round *round = data;
    outbox_hold(ledger->database, &round->digest, round->sent_at + MAIL_DAY,
                round->digest.failures);
}

static void record_outcome(Ledger *ledger, void *data) {
    const Round *round = data;
    const Digest *digest = &round->digest;
    switch (round->outcome) {
    case SEND_ACCEPTED:
    case SEND_REFUSED:
        outbox_hold(ledger->database, digest, round->sent_at + MAIL_DAY, 0);
        outbox_remove(ledger, digest, round->outcome == SEND_ACCEPTED);
        break;
    case SEND_DEFERRED:
        outbox_hold(ledger->database, digest, round->sent_at + back_off(round, digest->failures),
                    digest->failures + 1);
        break;
    case SEND_UNREACHED: outbox_hold(ledger->database, digest, 0, digest->failures); break;
    }
}

static bool settle(Round *round) {
    if (round->unrecorded) round->unrecorded = !writer_run(round->writer, record_outcome, round);
    return !round->unrecorded;
}

bool round_step(Round *round, int64_t now) {
    if (!settle(round) || now < round->paused_until || !gather_next(round, now)) return false;
    round->sent_at = now;
    if (!writer_run(round->writer, spend_day, round)) return false;
    round->outcome = round->send(&round->digest, now, round->data);
    round->unrecorded = true;
    if (round->outcome == SEND_UNREACHED)
        round->paused_until = now + back_off(round, round->outages++);
    else
        round->outages = 0;
    return settle(round);
}
