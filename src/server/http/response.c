#include "server/http/response.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "server/http/credentials.h"

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'self'; object-src 'none'; base-uri 'none'; "
                                "form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"}, /* a game's address is its key */
    {"Cache-Control", "no-store"},
};

const char *request_header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

struct MHD_Response *response_with_headers(struct MHD_Response *response, const char *type) {
    if (!response) return NULL;
    MHD_add_response_header(response, "Content-Type", type);
    for (int i = 0; i < TTT_COUNT(HEADERS); i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    return response;
}

struct MHD_Response *response_of_constant(const void *bytes, size_t size, const char *type) {
    return response_with_headers(
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_PERSISTENT), type);
}

struct MHD_Response *response_of_json(char *text) {
    struct MHD_Response *response =
        text ? MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_MUST_FREE) : NULL;
    if (!response) free(text);
    return response_with_headers(response, "application/json");
}

enum MHD_Result respond(struct MHD_Connection *connection, Status status,
                        struct MHD_Response *response) {
    if (!response) return MHD_NO;
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* What the client could do instead. */
static struct MHD_Response *with_advice(const Call *call, struct MHD_Response *response) {
    char seconds[16];
    if (response && call->status == STATUS_WRONG_METHOD)
        MHD_add_response_header(response, "Allow", call->allowed);
    if (response && call->status == STATUS_TOO_MANY)
        MHD_add_response_header(response, "Retry-After",
                                ttt_format(seconds, sizeof seconds, "%d", call->retry_after));
    return response;
}

enum MHD_Result respond_to_call(struct MHD_Connection *connection, const Call *call) {
    if (call->page)
        return respond(
            connection, call->status,
            response_of_constant(call->page, strlen(call->page), "text/html; charset=utf-8"));
    struct MHD_Response *response = response_of_json(json_dumps(call->answer, JSON_COMPACT));
    return respond(connection, call->status, with_advice(call, credentials_write(call, response)));
}
