#include "server/mail/consent.h"

#include <sodium.h>

typedef struct {
    unsigned char hash[crypto_generichash_BYTES_MIN];
} Inbox;

/* Many providers deliver Ann.Lee+x@ to annlee@. Only a hash is kept, as it outlives the account. */
static Inbox inbox_of(const char *address) {
    unsigned char plain[ADDRESS_SIZE];
    size_t size = 0;
    bool in_tag = false;
    for (const char *letter = address; *letter && size < sizeof plain; letter++) {
        if (*letter == '+' || *letter == '@') in_tag = *letter == '+';
        if (in_tag || *letter == '.') continue;
        plain[size++] =
            (unsigned char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    Inbox inbox;
    crypto_generichash(inbox.hash, sizeof inbox.hash, plain, size, NULL, 0);
    return inbox;
}

bool consent_gather(Database *database, int64_t now, Digest *digest) {
    int64_t user = database_integer(database,
                                    "SELECT user FROM mailboxes INDEXED BY unasked"
                                    " WHERE NOT asked AND NOT stopped AND quiet_until <= ?",
                                    VALUES(sql_integer(now)));
    return outbox_address(database, user, digest);
}

int64_t consent_held_until(Database *database, const char *address) {
    Inbox inbox = inbox_of(address);
    return database_integer(database, "SELECT until FROM asked_inboxes WHERE hash = ?",
                            VALUES(sql_blob(inbox.hash, sizeof inbox.hash)));
}

/* A hold for good is never shortened. */
static void hold(Database *database, const char *address, int64_t until) {
    Inbox inbox = inbox_of(address);
    database_run(
        database,
        "INSERT INTO asked_inboxes VALUES (?1, ?2)"
        " ON CONFLICT (hash) DO UPDATE SET until = ?2 WHERE until != ?3",
        VALUES(sql_blob(inbox.hash, sizeof inbox.hash), sql_integer(until), sql_integer(FOR_GOOD)));
}

void consent_hold(Database *database, const char *address, int64_t now, int64_t until) {
    hold(database, address, until);
    database_run(database, "DELETE FROM asked_inboxes WHERE until <= ?", VALUES(sql_integer(now)));
}

void consent_asked(Database *database, const Digest *digest) {
    database_run(database,
                 "UPDATE mailboxes SET asked = 1, quiet_until = 0, failures = 0 WHERE token = ?",
                 VALUES(sql_text(digest->token.text)));
}

bool consent_give(Database *database, GameKey token) {
    return database_run(
        database,
        "UPDATE mailboxes SET confirmed = 1, asked = 1,"
        " quiet_until = iif(asked, quiet_until, 0) WHERE token = ? AND stopped != ?",
        VALUES(sql_text(token.text), sql_integer(MAIL_STOPPED)));
}

bool consent_refuse(Database *database, GameKey token) {
    int64_t user = outbox_owner(database, token);
    Query address =
        database_query(database, "SELECT email FROM users WHERE id = ?", VALUES(sql_integer(user)));
    if (!query_next(address)) return false;
    hold(database, query_text(address, 0), FOR_GOOD);
    outbox_stop(database, user, MAIL_STOPPED);
    return true;
}

void consent_lift_stop(Database *database, const char *address) {
    Inbox inbox = inbox_of(address);
    database_run(database, "DELETE FROM asked_inboxes WHERE hash = ?",
                 VALUES(sql_blob(inbox.hash, sizeof inbox.hash)));
}

void consent_keep_old_stops(Database *database) {
    Query stopped = database_query(
        database, "SELECT email FROM mailboxes CROSS JOIN users ON id = user WHERE stopped = ?",
        VALUES(sql_integer(MAIL_STOPPED)));
    while (query_next(stopped)) hold(database, query_text(stopped, 0), FOR_GOOD);
}
