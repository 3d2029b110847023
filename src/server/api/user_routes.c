/* Making users. */
#include "server/api/routes.h"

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

void handle_new_user(Call *call) {
    const char *text, *email = NULL;
    char name[TTT_NAME_SIZE], trimmed[TTT_NAME_SIZE];
    User user;
    if (!call_text(call, "user_name", &text) || !call_clean_name(call, text, name) ||
        !read_email(call, trimmed, &email))
        return;
    if (users_find(call->database, name, &user)) {
        call_refuse(call, STATUS_CONFLICT, "The name %s is taken", name);
    } else if (email && users_have_email(call->database, email)) {
        call_refuse(call, STATUS_CONFLICT, "That e-mail address is taken");
    } else {
        users_add(call->database, name, email);
        call_answer(call, json_pack("{s:s++, s:s}", "message", "User ", name, " created",
                                    "user_name", name));
    }
}
