/* Signing in and out. */
#include "core/format.h"
#include "server/api/routes.h"

static json_t *user_json(const User *user) {
    return json_pack("{s:s, s:I, s:b}", "user_name", user->name, "user_id", (json_int_t)user->id,
                     "guest", user->guest);
}

static void answer_with_token(Call *call, const User *user) {
    Token token = tokens_issue(call->ledger, user->id);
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

void handle_me(Call *call) {
    if (call_needs_caller(call)) call_answer(call, user_json(&call->caller));
}
