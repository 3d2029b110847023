/* Signing in and out. */
#include "core/format.h"
#include "server/api/call_passwords.h"
#include "server/api/routes.h"

static json_t *user_json(const User *user) {
    return json_pack("{s:s, s:I, s:b}", "user_name", user->name, "user_id", (json_int_t)user->id,
                     "guest", user->guest);
}

static void answer_with_token(Call *call, const User *user) {
    Token token = tokens_issue(call->transaction, user->id);
    json_t *answer = user_json(user);
    if (call->cookie.changed)
        call->cookie.value = token;
    else
        json_object_set_new(answer, "token", json_string(token.text));
    call_answer(call, answer);
}

static bool read_guest_name(Call *call, char name[TTT_NAME_SIZE]) {
    const char *text = "";
    if (!call_optional_text(call, "user_name", &text)) return false;
    ttt_refusal refusal = ttt_name_clean(text, name);
    if (refusal) return call_refuse(call, STATUS_BAD_REQUEST, "%s", ttt_refusal_text(refusal));
    if (!name[0]) ttt_copy(name, TTT_NAME_SIZE, "Guest");
    return true;
}

void handle_guest(Call *call) {
    char name[TTT_NAME_SIZE];
    if (!read_guest_name(call, name) || !call_optional_flag(call, "cookie", &call->cookie.changed))
        return;
    User guest = users_add_guest(call->database, name);
    answer_with_token(call, &guest);
}

/* The id is 0 for an unknown name, which is then treated just as a wrong password is. */
static bool read_claimant(Call *call, User *user) {
    const char *text;
    char name[TTT_NAME_SIZE];
    if (!call_text(call, "user_name", &text) || !call_clean_name(call, text, name)) return false;
    if (!users_find(call->database, name, user)) *user = (User){0};
    return true;
}

static void finish_login(Call *call) {
    User user;
    if (!read_claimant(call, &user)) return;
    if (call_password_matched(call, user.id))
        answer_with_token(call, &user);
    else
        call_refuse(call, STATUS_UNAUTHORIZED, "The name or the password is wrong");
}

void handle_login(Call *call) {
    User user;
    if (read_claimant(call, &user) && call_check_password(call, user.id) &&
        call_optional_flag(call, "cookie", &call->cookie.changed))
        call->then = finish_login;
}

void handle_logout(Call *call) {
    if (!call_needs_caller(call)) return;
    tokens_end(call->database, call->token.text);
    call->cookie.changed = call->cookie.used;
    call_answer(call, json_pack("{s:s}", "message", "Signed out"));
}

void handle_server(Call *call) {
    call_answer(call, json_pack("{s:b, s:s}", "password_required", call->password_required,
                                "version", TTT_VERSION));
}

void handle_me(Call *call) {
    if (call_needs_caller(call)) call_answer(call, user_json(&call->caller));
}
