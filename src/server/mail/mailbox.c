#include "server/mail/mailbox.h"

#include "core/format.h"
#include "server/mail/consent.h"

Mailbox mailbox_at(Database *database, const char *address) {
    Mailbox mailbox = {.wish = address[0] ? MAIL_WANTED : MAIL_SWITCHED_OFF};
    ttt_copy(mailbox.address, sizeof mailbox.address, address);
    if (consent_held_until(database, address) == FOR_GOOD) mailbox.wish = MAIL_STOPPED;
    return mailbox;
}

Mailbox mailbox_of(Database *database, int64_t user) {
    Query query = database_query(
        database,
        "SELECT email, stopped, confirmed FROM mailboxes JOIN users ON id = user WHERE user = ?",
        VALUES(sql_integer(user)));
    if (!query_next(query)) return mailbox_at(database, "");
    Mailbox mailbox = mailbox_at(database, query_text(query, 0));
    if (mailbox.wish == MAIL_WANTED && query_integer(query, 1)) mailbox.wish = MAIL_SWITCHED_OFF;
    mailbox.confirmed = query_integer(query, 2);
    return mailbox;
}

void mailbox_set_address(Database *database, int64_t user, const char *address) {
    Value id = sql_integer(user);
    database_run(database, "DELETE FROM notices WHERE user = ?", VALUES(id));
    database_run(database, "DELETE FROM mailboxes WHERE user = ?", VALUES(id));
    database_run(database, "UPDATE users SET email = ? WHERE id = ?",
                 VALUES(sql_text(address), id));
    if (!address) return;
    database_run(database, "INSERT INTO mailboxes (user) VALUES (?)", VALUES(id));
    outbox_resume(database, user);
}

void mailbox_switch(Database *database, int64_t user, bool wanted) {
    Mailbox mailbox = mailbox_of(database, user);
    if (!mailbox.address[0] || wanted == (mailbox.wish == MAIL_WANTED)) return;
    if (mailbox.wish == MAIL_STOPPED) consent_lift_stop(database, mailbox.address);
    if (wanted)
        outbox_resume(database, user);
    else
        outbox_stop(database, user, MAIL_SWITCHED_OFF);
}
