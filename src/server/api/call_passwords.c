#include "server/api/call_passwords.h"

#include <string.h>

static bool read_password(Call *call, const char *name, Password *password) {
    const char *text;
    return call_text(call, name, &text) &&
           (password_parse(text, password) ||
            call_refuse_with(call, ERR_PASSWORD_TOO_LONG, "{s:s, s:i}", "parameter", name, "most",
                             MOST_PASSWORD_BYTES));
}

bool call_check_password(Call *call, int64_t user) {
    call->passwords.stored = users_password(call->database, user);
    return read_password(call, "password", &call->passwords.given);
}

bool call_password_matched(Call *call, int64_t user) {
    call->wrong_guess =
        !call->passwords.matched ||
        strcmp(users_password(call->database, user).text, call->passwords.stored.text) != 0;
    return !call->wrong_guess;
}

bool call_hash_password(Call *call, const char *name) {
    return read_password(call, name, &call->passwords.chosen);
}

bool call_password_was_hashed(Call *call) {
    return call->passwords.made.text[0] || call_refuse(call, ERR_NO_MEMORY);
}
