#include "server/http/response.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "protocol/game_json.h"
#include "server/http/credentials.h"

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
     "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"}, /* a game's address is its key */
    {"Cache-Control", "no-store"},
};

static const char JSON_TYPE[] = "application/json";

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

struct MHD_Response *response_to_keep(struct MHD_Response *response) {
    if (!response) return NULL;
    MHD_del_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "Cache-Control", "max-age=31536000, immutable");
    return response;
}

struct MHD_Response *response_of_json(const char *text, size_t size) {
    return response_with_headers(
        MHD_create_response_from_buffer(size, (void *)text, MHD_RESPMEM_MUST_COPY), JSON_TYPE);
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
        MHD_add_response_header(
            response, "Retry-After",
            ttt_format(seconds, sizeof seconds, "%d", ttt_max(1, call->retry_after)));
    return response;
}

static struct MHD_Response *response_of_game(const Call *call) {
    char json[GAME_JSON_SIZE];
    return response_of_json(json, game_json(call->game, call->now, call->message, json));
}

static struct MHD_Response *response_of_call(const Call *call) {
    if (call->page)
        return response_of_constant(call->page, strlen(call->page), "text/html; charset=utf-8");
    if (call->list.bytes) return response_of_constant(call->list.bytes, call->list.size, JSON_TYPE);
    if (call->game) return response_of_game(call);
    char *json = json_dumps(call->answer, JSON_COMPACT);
    struct MHD_Response *response = json ? response_of_json(json, strlen(json)) : NULL;
    free(json);
    return response;
}

enum MHD_Result respond_to_call(struct MHD_Connection *connection, const Call *call) {
    return respond(connection, call->status,
                   with_advice(call, credentials_write(call, response_of_call(call))));
}
