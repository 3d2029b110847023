#include "server/http/parameters.h"

#include <string.h>

static enum MHD_Result take_query(void *parameters, enum MHD_ValueKind kind, const char *key,
                                  const char *value) {
    (void)kind;
    if (value) json_object_set_new(parameters, key, json_string_nocheck(value));
    return MHD_YES;
}

/* A long value comes in parts. */
static enum MHD_Result take_form(void *parameters, enum MHD_ValueKind kind, const char *key,
                                 const char *file, const char *type, const char *encoding,
                                 const char *part, uint64_t offset, size_t size) {
    (void)kind, (void)file, (void)type, (void)encoding;
    char value[MOST_BODY_BYTES];
    if (!key || offset + size > sizeof value) return MHD_NO;
    const json_t *before = json_object_get(parameters, key);
    if (offset > json_string_length(before)) return MHD_YES; /* its key was not UTF-8 */
    if (offset > 0) memcpy(value, json_string_value(before), offset);
    if (size > 0) memcpy(value + offset, part, size);
    json_object_set_new(parameters, key, json_stringn_nocheck(value, offset + size));
    return MHD_YES;
}

static bool read_form(Call *call, struct MHD_Connection *connection, const char *body,
                      size_t size) {
    struct MHD_PostProcessor *reader =
        MHD_create_post_processor(connection, 1024, take_form, call->parameters);
    if (!reader) return call_refuse(call, ERR_NOT_JSON_OR_FORM);
    bool read = MHD_post_process(reader, body, size) == MHD_YES;
    MHD_destroy_post_processor(reader);
    return read || call_refuse(call, ERR_BAD_FORM);
}

static bool is_within_depth(json_t *value, int depth) {
    if (!json_is_array(value) && !json_is_object(value)) return true;
    if (depth == 0) return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_within_depth(json_array_get(value, i), depth - 1)) return false;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        if (!is_within_depth(json_object_iter_value(at), depth - 1)) return false;
    return true;
}

static bool read_json(Call *call, const char *body, size_t size) {
    json_error_t error;
    json_t *object =
        json_loadb(body, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    bool too_deep = object ? !is_within_depth(object, MOST_JSON_DEPTH)
                           : json_error_code(&error) == json_error_stack_overflow;
    if (too_deep)
        call_refuse_with(call, ERR_JSON_TOO_DEEP, "{s:i}", "most", MOST_JSON_DEPTH);
    else if (!object)
        call_refuse_with(call, ERR_BAD_JSON, "{s:i, s:i}", "line", error.line, "column",
                         error.column);
    else if (json_object_update(call->parameters, object) != 0)
        call_refuse(call, ERR_NOT_AN_OBJECT);
    json_decref(object);
    return !call->answer;
}

bool parameters_read(Call *call, struct MHD_Connection *connection, const char *body, size_t size) {
    static const char BYTE_ORDER_MARK[] = {'\xef', '\xbb', '\xbf'};
    call->parameters = json_object();
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, take_query, call->parameters);
    size_t start =
        size >= sizeof BYTE_ORDER_MARK && memcmp(body, BYTE_ORDER_MARK, sizeof BYTE_ORDER_MARK) == 0
            ? sizeof BYTE_ORDER_MARK
            : 0;
    while (start < size && body[start] && strchr(" \t\r\n", body[start])) start++;
    if (start == size) return true;
    /* curl labels any body a form unless it is told otherwise, so the body itself decides. */
    const char *type = request_header(connection, "Content-Type");
    bool json = body[start] == '{' || body[start] == '[' || (type && strstr(type, "json"));
    return json ? read_json(call, body + start, size - start)
                : read_form(call, connection, body + start, size - start);
}
