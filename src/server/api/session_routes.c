/* Signing in and out. */
#include "protocol/reactions.h"
#include "server/api/call_names.h"
#include "server/api/call_passwords.h"
#include "server/api/routes.h"
#include "server/db/codes.h"
#include "server/play/accounts.h"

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

void handle_guest(Call *call) {
    char name[TTT_NAME_SIZE];
    if (!call_guest_name(call, name) || !call_optional_flag(call, "cookie", &call->cookie.changed))
        return;
    User guest = users_add_guest(call->database, name, call->now.wall);
    answer_with_token(call, &guest);
}

void handle_rename(Call *call) {
    User *guest = &call->caller;
    if (!call_needs_caller(call) || (!guest->guest && !call_refuse(call, ERR_ONLY_GUESTS_RENAME)) ||
        !call_guest_name(call, guest->name))
        return;
    users_rename_guest(call->database, guest->id, guest->name);
    games_revise_all(call->transaction, guest->id);
    call_answer(call, user_json(guest));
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
    if (!call_password_matched(call, user.id)) {
        call_refuse(call, ERR_WRONG_NAME_OR_PASSWORD);
        return;
    }
    if (call->caller.guest) account_adopt_games(call->transaction, &user, call->caller.id);
    answer_with_token(call, &user);
}

void handle_login(Call *call) {
    User user;
    if (read_claimant(call, &user) && call_check_password(call, user.id) &&
        call_optional_flag(call, "cookie", &call->cookie.changed))
        call->then = finish_login;
}

void handle_logout(Call *call) {
    if (!call_needs_caller(call)) return;
    tokens_end(call->transaction, call->token.text);
    call->cookie.changed = call->cookie.used;
    call_answer_message(call, "Signed out");
}

static json_t *reactions_json(void) {
    json_t *list = json_array();
    for (int i = 0; i < REACTIONS; i++)
        json_array_append_new(
            list, json_pack("{s:s, s:s}", "reaction", reaction_name(i), "text", reaction_text(i)));
    return list;
}

void handle_server(Call *call) {
    Policy policy = call->policy;
    json_int_t expire_after = games_terms(call->database).expire_after / 1000;
    GameKey waiting =
        policy.shows_invitation ? codes_newest_invitation(call->database) : (GameKey){""};
    call_answer(call, json_pack("{s:b, s:s, s:I, s:s, s:b, s:o}", "password_required",
                                policy.password_required, "version", TTT_VERSION, "expire_after",
                                expire_after, "invitation", waiting.text, "play",
                                policy.plays_locally, "reactions", reactions_json()));
}

void handle_me(Call *call) {
    if (call_needs_caller(call)) call_answer(call, user_json(&call->caller));
}

/* The stream itself is not a handler's to open. */
void handle_my_events(Call *call) {
    if (call_needs_caller(call)) call_answer(call, NULL);
}
