/* Making, changing and deleting accounts. */
#include "server/api/call_names.h"
#include "server/api/call_passwords.h"
#include "server/api/routes.h"
#include "server/mail/mailbox.h"
#include "server/play/accounts.h"

/* The guest keeps their id, and so their games and their token. */
static int64_t register_caller(Call *call, const char *name, const char *email) {
    int64_t id = call->caller.id;
    users_register_guest(call->database, id, name);
    mailbox_set_address(call->database, id, email);
    games_revise_all(call->transaction, id);
    return id;
}

static void finish_new_user(Call *call) {
    const char *text;
    char name[TTT_NAME_SIZE], typed[TTT_NAME_SIZE];
    bool protected = call_has(call, "password");
    if (!call_text(call, "user_name", &text) || !call_clean_name(call, text, name) ||
        !call_name_is_free(call, name) || !call_free_email(call, 0, typed) ||
        (protected && !call_password_was_hashed(call)))
        return;
    const char *email = typed[0] ? typed : NULL;
    int64_t id = protected && call->caller.guest ? register_caller(call, name, email)
                                                 : users_add(call->database, name, email).id;
    if (protected) users_set_password(call->database, id, &call->passwords.made);
    call_answer(call,
                json_pack("{s:s++, s:s}", "message", "User ", name, " created", "user_name", name));
}

void handle_new_user(Call *call) {
    bool protected = call_has(call, "password");
    if (!protected && call->policy.password_required)
        call_refuse(call, ERR_PASSWORD_REQUIRED);
    else if (!protected || call_hash_password(call, "password"))
        call->then = finish_new_user;
}

static bool gave_own_password(Call *call) {
    return call_password_matched(call, call->caller.id) || call_refuse(call, ERR_WRONG_PASSWORD);
}

static void finish_new_password(Call *call) {
    if (!call_needs_caller(call) || !gave_own_password(call) || !call_password_was_hashed(call))
        return;
    users_set_password(call->database, call->caller.id, &call->passwords.made);
    tokens_end_others(call->transaction, call->caller.id, call->token.text);
    call_answer_message(call, "Password changed");
}

void handle_new_password(Call *call) {
    if (!call_needs_caller(call)) return;
    if (call->caller.guest)
        call_refuse(call, ERR_GUEST_HAS_NO_PASSWORD);
    else if (call_check_password(call, call->caller.id) && call_hash_password(call, "new_password"))
        call->then = finish_new_password;
}

static void finish_deletion(Call *call) {
    if (!call_needs_caller(call) || (!call->caller.guest && !gave_own_password(call))) return;
    account_delete(call->transaction, call->caller.id);
    call->cookie.changed = call->cookie.used;
    call_answer_message(call, "Account deleted");
}

void handle_delete_user(Call *call) {
    if (call_needs_caller(call) &&
        (call->caller.guest || call_check_password(call, call->caller.id)))
        call->then = finish_deletion;
}
