/* Making, changing and deleting accounts. */
#include "server/api/call_passwords.h"
#include "server/api/routes.h"
#include "server/play/deletion.h"

/* `*email` stays NULL if none was given. */
static bool read_email(Call *call, char trimmed[TTT_NAME_SIZE], const char **email) {
    const char *text = "";
    if (!call_optional_text(call, "email", &text)) return false;
    bool fits = ttt_text_trim(text, trimmed, TTT_NAME_SIZE);
    if (fits && !trimmed[0]) return true;
    *email = trimmed;
    return (fits && email_is_valid(trimmed)) ||
           call_refuse(call, STATUS_BAD_REQUEST, "That is not an e-mail address");
}

static bool read_new_name(Call *call, char name[TTT_NAME_SIZE]) {
    const char *text;
    return call_text(call, "user_name", &text) && call_clean_name(call, text, name);
}

static bool is_free(Call *call, const char *name, const char *email) {
    User user;
    if (users_find(call->database, name, &user))
        return call_refuse(call, STATUS_CONFLICT, "The name %s is taken", name);
    return !email || !users_have_email(call->database, email) ||
           call_refuse(call, STATUS_CONFLICT, "That e-mail address is taken");
}

static void finish_new_user(Call *call) {
    const char *email = NULL;
    char name[TTT_NAME_SIZE], trimmed[TTT_NAME_SIZE];
    bool protected = call_has(call, "password");
    if (!read_new_name(call, name) || !read_email(call, trimmed, &email) ||
        !is_free(call, name, email) || (protected && !call_password_was_hashed(call)))
        return;
    int64_t id = users_add(call->database, name, email);
    if (protected) users_set_password(call->database, id, &call->passwords.made);
    call_answer(call,
                json_pack("{s:s++, s:s}", "message", "User ", name, " created", "user_name", name));
}

void handle_new_user(Call *call) {
    bool protected = call_has(call, "password");
    if (!protected && call->password_required)
        call_refuse(call, STATUS_BAD_REQUEST, "A user of this server needs a password");
    else if (!protected || call_hash_password(call, "password"))
        call->then = finish_new_user;
}

static bool gave_own_password(Call *call) {
    return call_password_matched(call, call->caller.id) ||
           call_refuse(call, STATUS_FORBIDDEN, "The password is wrong");
}

static void finish_new_password(Call *call) {
    if (!call_needs_caller(call) || !gave_own_password(call) || !call_password_was_hashed(call))
        return;
    users_set_password(call->database, call->caller.id, &call->passwords.made);
    tokens_end_others(call->database, call->caller.id, call->token.text);
    call_answer(call, json_pack("{s:s}", "message", "Password changed"));
}

void handle_new_password(Call *call) {
    if (!call_needs_caller(call)) return;
    if (call->caller.guest)
        call_refuse(call, STATUS_FORBIDDEN, "A guest has no password");
    else if (call_check_password(call, call->caller.id) && call_hash_password(call, "new_password"))
        call->then = finish_new_password;
}

static void finish_deletion(Call *call) {
    if (!call_needs_caller(call) || (!call->caller.guest && !gave_own_password(call))) return;
    delete_account(call->transaction, call->caller.id);
    call->cookie.changed = call->cookie.used;
    call_answer(call, json_pack("{s:s}", "message", "Account deleted"));
}

void handle_delete_user(Call *call) {
    if (call_needs_caller(call) &&
        (call->caller.guest || call_check_password(call, call->caller.id)))
        call->then = finish_deletion;
}
