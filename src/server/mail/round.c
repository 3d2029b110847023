#include "server/mail/round.h"

#include "server/mail/consent.h"

enum { SHORTEST_REST = 100, MINUTE = 60 * 1000, HOUR = 60 * MINUTE, ROUNDS_IN_A_WAIT = 10 };

int64_t round_period(const Round *round) {
    int64_t share = round->remind_after / ROUNDS_IN_A_WAIT;
    return share < SHORTEST_REST ? SHORTEST_REST : ttt_sooner(share, MINUTE);
}

static int64_t back_off(const Round *round, int earlier_failures) {
    int64_t wait = round_period(round);
    for (int i = 0; i < earlier_failures && wait < HOUR; i++) wait *= 2;
    return ttt_sooner(wait, HOUR);
}

static bool gather_news(Round *round, int64_t now) {
    int64_t begun_by = now - round->remind_after;
    bool found = false;
    while (!found && round->next_user < round->user_count)
        found = outbox_gather(round->reader, round->users[round->next_user++], begun_by,
                              &round->digest);
    if (!found) {
        round->user_count = outbox_due(round->reader, now, begun_by, round->confirmed_only,
                                       round->users, ROUND_BATCH);
        round->next_user = 1;
        found = round->user_count > 0 &&
                outbox_gather(round->reader, round->users[0], begun_by, &round->digest);
    }
    return found;
}

static bool is_question(const Digest *digest) {
    return digest->count == 0;
}

static bool gather_next(Round *round, int64_t now) {
    Digest *digest = &round->digest;
    database_begin(round->reader, DATABASE_READ);
    bool asking = round->confirmed_only && consent_gather(round->reader, now, digest);
    round->held_until = asking ? consent_held_until(round->reader, digest->address) : 0;
    bool found = asking || gather_news(round, now);
    return database_end(round->reader) && found;
}

static void put_off(Ledger *ledger, void *data) {
    const Round *round = data;
    outbox_hold(ledger->database, &round->digest, round->held_until, round->digest.failures);
}

static void hold_inbox(Ledger *ledger, const Round *round, int64_t wait) {
    if (is_question(&round->digest))
        consent_hold(ledger->database, round->digest.address, round->sent_at,
                     round->sent_at + wait);
}

/* The day is spent before the mail goes, so that no crash or full disk can have it sent again
 * and again. */
static void spend_day(Ledger *ledger, void *data) {
    const Round *round = data;
    outbox_hold(ledger->database, &round->digest, round->sent_at + MAIL_DAY,
                round->digest.failures);
    hold_inbox(ledger, round, MAIL_DAY);
}

static void record_outcome(Ledger *ledger, void *data) {
    const Round *round = data;
    const Digest *digest = &round->digest;
    switch (round->outcome) {
    case SEND_ACCEPTED:
    case SEND_REFUSED:
        outbox_hold(ledger->database, digest, round->sent_at + MAIL_DAY, 0);
        outbox_remove(ledger, digest, round->outcome == SEND_ACCEPTED);
        if (is_question(digest)) consent_asked(ledger->database, digest->user);
        break;
    case SEND_DEFERRED:
        outbox_hold(ledger->database, digest, round->sent_at + back_off(round, digest->failures),
                    digest->failures + 1);
        hold_inbox(ledger, round, back_off(round, digest->failures));
        break;
    case SEND_UNREACHED:
        outbox_hold(ledger->database, digest, 0, digest->failures);
        hold_inbox(ledger, round, 0);
        break;
    }
}

static bool settle(Round *round) {
    if (round->unrecorded) round->unrecorded = !writer_run(round->writer, record_outcome, round);
    return !round->unrecorded;
}

bool round_step(Round *round, int64_t now) {
    if (!settle(round) || now < round->paused_until || !gather_next(round, now)) return false;
    if (round->held_until > now) return writer_run(round->writer, put_off, round);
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
