#include "server/api/call.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/notation.h"
#include "protocol/error_fill.h"

static const char *reason_for(Status status) {
    switch (status) {
    case STATUS_OK:
    case STATUS_FOUND:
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
    free(call->list.bytes);
    free(call->game);
    call->answer = answer;
    call->list = (Text){0};
    call->game = NULL;
    call->page = call->message = NULL;
    call->status = STATUS_OK;
}

void call_answer_message(Call *call, const char *message) {
    call_answer(call, json_pack("{s:s}", "message", message));
}

void call_answer_game(Call *call, const Game *game) {
    call_answer(call, NULL);
    call->game = malloc(sizeof *game);
    if (call->game) *call->game = *game;
}

bool call_refuse_with(Call *call, Error error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    json_t *args = json_vpack_ex(NULL, 0, format, values);
    va_end(values);
    char message[1024];
    Status status = (Status)error_status(error);
    error_fill(error_message(error), args, message, sizeof message);
    call_answer(call,
                json_pack("{s:{s:i, s:s, s:s, s:o, s:[{s:s, s:s, s:s}]}}", "error", "code", status,
                          "message", message, "key", error_key(error), "args", args, "errors",
                          "domain", "global", "reason", reason_for(status), "message", message));
    call->status = status;
    return false;
}

bool call_refuse(Call *call, Error error) {
    return call_refuse_with(call, error, "{}");
}

static bool refuse_parameter(Call *call, Error error, const char *name) {
    return call_refuse_with(call, error, "{s:s}", "parameter", name);
}

static bool refuse_choice(Call *call, const char *name, const char *choices) {
    return call_refuse_with(call, ERR_NOT_A_CHOICE, "{s:s, s:s}", "parameter", name, "choices",
                            choices);
}

bool call_has(const Call *call, const char *name) {
    const json_t *value = json_object_get(call->parameters, name);
    return value && !json_is_null(value) &&
           !(json_is_string(value) && json_string_length(value) == 0);
}

bool call_text(Call *call, const char *name, const char **text) {
    const json_t *value = json_object_get(call->parameters, name);
    *text = "";
    if (!call_has(call, name)) return refuse_parameter(call, ERR_MISSING, name);
    if (!json_is_string(value)) return refuse_parameter(call, ERR_NOT_TEXT, name);
    *text = json_string_value(value);
    return strlen(*text) == json_string_length(value) ||
           refuse_parameter(call, ERR_CONTROL_CHARACTER, name);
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
    if (!call_has(call, name)) return refuse_parameter(call, ERR_MISSING, name);
    double value = number_in(json_object_get(call->parameters, name));
    if (!(value >= least && value <= most && value == floor(value)))
        return call_refuse_with(call, ERR_NOT_IN_RANGE, "{s:s, s:i, s:i}", "parameter", name,
                                "least", least, "most", most);
    *number = (int)value;
    return true;
}

bool call_optional_text(Call *call, const char *name, const char **text) {
    return !call_has(call, name) || call_text(call, name, text);
}

bool call_optional_number(Call *call, const char *name, int least, int most, int *number) {
    return !call_has(call, name) || call_number(call, name, least, most, number);
}

bool call_optional_number_among(Call *call, const char *name, const int *choices, int count,
                                const char *listed, int *number) {
    if (call_optional_number(call, name, 0, INT32_MAX, number))
        for (int i = 0; i < count; i++)
            if (*number == choices[i]) return true;
    return refuse_choice(call, name, listed);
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
           refuse_choice(call, name, "true or false");
}

bool call_optional_choice(Call *call, const char *name, const char *const *words, int count,
                          const char *listed, int *index) {
    const char *text = NULL;
    if (!call_optional_text(call, name, &text)) return false;
    for (int i = 0; text && i < count; i++) {
        if (!ttt_is_word(text, words[i])) continue;
        *index = i;
        return true;
    }
    return !text || refuse_choice(call, name, listed);
}

bool call_needs_caller(Call *call) {
    return call->caller.id ||
           call_refuse(call, call->token.text[0] ? ERR_SIGN_IN_ENDED : ERR_SIGN_IN_FIRST);
}

bool call_may_act_as(Call *call, const User *user) {
    if (!user->protected) return true;
    return call_needs_caller(call) &&
           (call->caller.id == user->id ||
            call_refuse_with(call, ERR_ONLY_PLAYER, "{s:s}", "name", user->name));
}

bool call_clean_name(Call *call, const char *text, char name[TTT_NAME_SIZE]) {
    ttt_refusal refusal = ttt_name_clean(text, name);
    if (refusal) return call_refuse(call, error_of_rule(refusal));
    return name[0] || call_refuse(call, ERR_NAME_EMPTY);
}

bool call_user(Call *call, const char *text, User *user) {
    char name[TTT_NAME_SIZE];
    return call_clean_name(call, text, name) &&
           (users_find(call->database, name, user) ||
            call_refuse_with(call, ERR_NO_USER, "{s:s}", "name", name));
}
