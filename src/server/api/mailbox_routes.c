/* A user's own e-mail address, and whether mail goes there. */
#include <strings.h>

#include "server/api/call_names.h"
#include "server/api/routes.h"
#include "server/mail/mailbox.h"

static bool has_mailbox(Call *call) {
    return call_needs_caller(call) &&
           (!call->caller.guest || call_refuse(call, ERR_GUEST_HAS_NO_MAIL));
}

static void answer_mailbox(Call *call) {
    Mailbox mailbox = mailbox_of(call->database, call->caller.id);
    bool unconfirmed = mailbox.address[0] && !mailbox.confirmed;
    call_answer(call, json_pack("{s:s, s:b, s:b, s:b, s:b, s:b}", "email", mailbox.address,
                                "wanted", mailbox.wish == MAIL_WANTED, "stopped",
                                mailbox.wish == MAIL_STOPPED, "confirmed", mailbox.confirmed,
                                "needs_confirming", call->policy.public_server && unconfirmed,
                                "server_sends_mail", outbox_is_on(call->database)));
}

void handle_mailbox(Call *call) {
    if (has_mailbox(call)) answer_mailbox(call);
}

void handle_mailbox_change(Call *call) {
    Database *database = call->database;
    int64_t user = call->caller.id;
    char email[TTT_NAME_SIZE];
    bool wanted = false;
    if (!has_mailbox(call) || !call_free_email(call, user, email) ||
        !call_optional_flag(call, "wanted", &wanted))
        return;
    Mailbox old = mailbox_of(database, user);
    bool moving = json_is_string(json_object_get(call->parameters, "email")) &&
                  strcasecmp(email, old.address) != 0;
    Mailbox next = moving ? mailbox_at(database, email) : old;
    if (wanted && next.wish == MAIL_STOPPED && !next.confirmed) {
        call_refuse(call, ERR_ADDRESS_STOPPED);
        return;
    }
    if (!call_has(call, "wanted")) wanted = !old.address[0] || old.wish != MAIL_SWITCHED_OFF;
    if (moving) mailbox_set_address(database, user, email[0] ? email : NULL);
    if (call_has(call, "wanted") || !wanted) mailbox_switch(database, user, wanted);
    answer_mailbox(call);
}
