#include "server/api/call_names.h"

#include "core/format.h"
#include "server/db/names.h"

static bool refuse_name(Call *call, Error error, const char *name) {
    return call_refuse_with(call, error, "{s:s}", "name", name);
}

static bool is_usable(Call *call, const char *name) {
    if (names_look_alike(name, "")) return call_refuse(call, ERR_NAME_BLANK);
    return !names_look_alike(name, DELETED_NAME) || refuse_name(call, ERR_NAME_RESERVED, name);
}

bool call_name_is_free(Call *call, const char *name) {
    if (!is_usable(call, name)) return false;
    if (name_looks_like_a_guests(name)) return refuse_name(call, ERR_NAME_RESERVED, name);
    return !users_have_lookalike(call->database, name) || refuse_name(call, ERR_NAME_TAKEN, name);
}

bool call_guest_name(Call *call, char name[TTT_NAME_SIZE]) {
    const char *text = "";
    if (!call_optional_text(call, "user_name", &text)) return false;
    ttt_refusal refusal = ttt_name_clean(text, name);
    if (refusal) return call_refuse(call, error_of_rule(refusal));
    if (!name[0]) ttt_copy(name, TTT_NAME_SIZE, GUEST_NAME);
    return is_usable(call, name);
}

bool call_free_email(Call *call, int64_t user, char email[TTT_NAME_SIZE]) {
    const char *text = "";
    if (!call_optional_text(call, "email", &text)) return false;
    if (!ttt_text_trim(text, email, TTT_NAME_SIZE) || (email[0] && !email_is_valid(email)))
        return call_refuse(call, ERR_BAD_EMAIL);
    int64_t holder = email[0] ? users_with_email(call->database, email) : 0;
    return !holder || holder == user || call_refuse(call, ERR_EMAIL_TAKEN);
}
