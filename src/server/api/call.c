#include "server/api/call.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/format.h"

static const char *reason_for(Status status) {
    switch (status) {
    case STATUS_OK:
    case STATUS_BAD_REQUEST: break;
    case STATUS_UNAUTHORIZED: return "unauthorized";
    case STATUS_FORBIDDEN: return "forbidden";
    case STATUS_NOT_FOUND: return "notFound";
    case STATUS_WRONG_METHOD: return "methodNotAllowed";
    case STATUS_CONFLICT: return "conflict";
    case STATUS_TOO_LARGE:
    case STATUS_PATH_TOO_LONG:
    case STATUS_HEADERS_TOO_LARGE: return "tooLarge";
    case STATUS_TOO_MANY: return "rateLimitExceeded";
    case STATUS_UNAVAILABLE: return "unavailable";
    }
    return "badRequest";
}

void call_answer(Call *call, json_t *answer) {
    json_decref(call->answer);
    call->answer = answer;
    call->page = NULL;
    call->status = STATUS_OK;
}

bool call_refuse(Call *call, Status status, const char *format, ...) {
    char message[1024];
    va_list values;
    va_start(values, format);
    ttt_text_make_safe(ttt_vformat(message, sizeof message, format, values));
    va_end(values);
    call_answer(call, json_pack("{s:{s:i, s:s, s:[{s:s, s:s, s:s}]}}", "error", "code", status,
                                "message", message, "errors", "domain", "global", "reason",
                                reason_for(status), "message", message));
    call->status = status;
    return false;
}

bool call_has(const Call *call, const char *name) {
    const json_t *value = json_object_get(call->parameters, name);
    return value && !json_is_null(value) &&
           !(json_is_string(value) && json_string_length(value) == 0);
}

bool call_text(Call *call, const char *name, const char **text) {
    const json_t *value = json_object_get(call->parameters, name);
    *text = "";
    if (!call_has(call, name)) return call_refuse(call, STATUS_BAD_REQUEST, "%s is missing", name);
    if (!json_is_string(value))
        return call_refuse(call, STATUS_BAD_REQUEST, "%s must be text", name);
    *text = json_string_value(value);
    return strlen(*text) == json_string_length(value) ||
           call_refuse(call, STATUS_BAD_REQUEST, "%s holds a control character", name);
}

/* NAN for anything but a number or its digits. */
static double number_in(const json_t *value) {
    if (json_is_number(value)) return json_number_value(value);
    if (!json_is_string(value)) return NAN;
    const char *text = json_string_value(value);
    char *end = NULL;
    long number = strtol(text, &end, 10);
    bool whole = end != text && end + strspn(end, " \t\r\n") == text + json_string_length(value);
    return whole ? (double)number : NAN;
}

bool call_number(Call *call, const char *name, int least, int most, int *number) {
    if (!call_has(call, name)) return call_refuse(call, STATUS_BAD_REQUEST, "%s is missing", name);
    double value = number_in(json_object_get(call->parameters, name));
    if (!(value >= least && value <= most && value == floor(value)))
        return call_refuse(call, STATUS_BAD_REQUEST, "%s must be a whole number from %d to %d",
                           name, least, most);
    *number = (int)value;
    return true;
}

bool call_optional_text(Call *call, const char *name, const char **text) {
    return !call_has(call, name) || call_text(call, name, text);
}

bool call_optional_number(Call *call, const char *name, int least, int most, int *number) {
    return !call_has(call, name) || call_number(call, name, least, most, number);
}

static bool is_word(const json_t *value, const char *word) {
    return json_string_length(value) == strlen(word) &&
           strcasecmp(json_string_value(value), word) == 0;
}

bool call_optional_flag(Call *call, const char *name, bool *flag) {
    if (!call_has(call, name)) return true;
    const json_t *value = json_object_get(call->parameters, name);
    *flag = json_is_true(value) || is_word(value, "true") || number_in(value) == 1;
    return *flag || json_is_false(value) || is_word(value, "false") || number_in(value) == 0 ||
           call_refuse(call, STATUS_BAD_REQUEST, "%s must be true or false", name);
}

bool call_needs_caller(Call *call) {
    return call->caller.id ||
           call_refuse(call, STATUS_UNAUTHORIZED, "%s",
                       call->token.text[0] ? "That token is unknown or has expired; sign in again"
                                           : "Sign in first");
}

bool call_may_act_as(Call *call, const User *user) {
    if (!user->protected) return true;
    return call_needs_caller(call) &&
           (call->caller.id == user->id ||
            call_refuse(call, STATUS_FORBIDDEN, "Only %s may do that", user->name));
}

bool call_clean_name(Call *call, const char *text, char name[TTT_NAME_SIZE]) {
    ttt_refusal refusal = ttt_name_clean(text, name);
    if (refusal) return call_refuse(call, STATUS_BAD_REQUEST, "%s", ttt_refusal_text(refusal));
    return name[0] || call_refuse(call, STATUS_BAD_REQUEST, "A name cannot be empty");
}

bool call_user(Call *call, const char *text, User *user) {
    char name[TTT_NAME_SIZE];
    return call_clean_name(call, text, name) &&
           (users_find(call->database, name, user) ||
            call_refuse(call, STATUS_NOT_FOUND, "There is no user called %s", name));
}

static bool call_key(Call *call, GameKey *key) {
    return key_parse(call->tail, key) ||
           call_refuse(call, STATUS_BAD_REQUEST, "That is not the key of a game");
}

bool call_game(Call *call, Game *game) {
    GameKey key;
    return call_key(call, &key) && (games_find(call->database, key, game) ||
                                    call_refuse(call, STATUS_NOT_FOUND, "There is no such game"));
}
