/* A request up to its handler: the guard, the page or route, the parameters and the token. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "connection.h"
#include "core/embedded.h"
#include "fuzz.h"
#include "server/api/routes.h"
#include "server/http/client.h"
#include "server/http/credentials.h"
#include "server/http/guard.h"
#include "server/http/parameters.h"
#include "server/http/site.h"

static const char PUBLIC_URL[] = "https://games.example";

/* Linked in place of the page's files. */
const ttt_embedded SITE_FILES[] = {{"/index.html", (const unsigned char *)"<p>", 3}, {0}};

/* A step fails if and only if it leaves a whole error for the caller. */
static bool check_step(Call *call, bool passed) {
    REQUIRE(passed == !call->answer);
    if (passed) return true;
    int code = 0;
    const char *message = "";
    REQUIRE(json_unpack(call->answer, "{s:{s:i, s:s}}", "error", "code", &code, "message",
                        &message) == 0);
    REQUIRE(code == (int)call->status && code >= 400 && code < 500 && *message);
    REQUIRE(code != STATUS_WRONG_METHOD || call->allowed[0]);
    call_answer(call, NULL);
    return false;
}

static void check_origin(const char *text) {
    Origin origin, again;
    if (!text || !origin_parse(text, &origin)) return;
    REQUIRE(origin_parse(origin.url, &again));
    REQUIRE(is_same_text(origin.url, again.url) && is_same_text(origin.host, again.host));
}

static void check_guard(Call *call, struct MHD_Connection *connection) {
    HttpOptions options = {0};
    REQUIRE(address_parse("127.0.0.1", &options.address));
    REQUIRE(origin_parse(PUBLIC_URL, &options.public_origin));
    const char *host = request_header(connection, "Host"),
               *origin = request_header(connection, "Origin");
    check_origin(origin);
    if (check_step(call, guard_admits(&options, connection, call)) && origin)
        REQUIRE(strcasecmp(origin, PUBLIC_URL) == 0 ||
                (host && strcasecmp(origin + strlen("http://"), host) == 0));
}

/* Only the last hop counts, and only from the proxy. */
static void check_hops(const char *hops) {
    Address peer, nobody = {0};
    if (!hops) return;
    REQUIRE(address_parse("127.0.0.1", &peer));
    const char *comma = strrchr(hops, ',');
    Client pairs[][2] = {
        {client_identify(&peer, &nobody, hops), client_identify(&peer, &nobody, NULL)},
        {client_identify(&peer, &peer, hops), client_identify(&peer, &peer, comma ? comma : hops)},
    };
    for (int i = 0; i < TTT_COUNT(pairs); i++)
        REQUIRE(IN6_ARE_ADDR_EQUAL(&pairs[i][0].network, &pairs[i][1].network));
}

static void check_parameter(Call *call, const char *name) {
    const char *text;
    char clean[TTT_NAME_SIZE];
    int number = 0;
    if (check_step(call, call_text(call, name, &text)) &&
        check_step(call, call_clean_name(call, text, clean)))
        REQUIRE(*clean && is_safe_to_show(clean));
    check_step(call, call_number(call, name, 0, TTT_MAX_CELLS, &number));
    REQUIRE(number >= 0 && number <= TTT_MAX_CELLS);
    check_step(call, call_optional_flag(call, name, &(bool){false}));
}

static void check_route(Call *call, struct MHD_Connection *connection) {
    const char *path = connection->path;
    const Route *route = routes_find(call, connection->method, path);
    if (!check_step(call, route)) return;
    REQUIRE(is_same_text(route->method, connection->method) && strstr(path, route->path));
    REQUIRE(call->tail + strlen(call->tail) == path + strlen(path));
    REQUIRE(route->has_tail || !*call->tail);
    GameKey key;
    if (key_parse(call->tail, &key)) REQUIRE(is_same_text(key.text, call->tail));
    credentials_read(call, connection, PUBLIC_URL);
    REQUIRE(strlen(call->token.text) <= TOKEN_LENGTH);
    if (!check_step(call,
                    parameters_read(call, connection, connection->body, connection->body_size)))
        return;
    for (void *at = json_object_iter(call->parameters); at;
         at = json_object_iter_next(call->parameters, at))
        check_parameter(call, json_object_iter_key(at));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size > MOST_BODY_BYTES) return 0;
    char *text = fuzz_text(bytes, size);
    struct MHD_Connection connection = connection_of(text, size);
    Call call = {0};
    check_guard(&call, &connection);
    check_hops(request_header(&connection, "X-Forwarded-For"));
    SiteFile file = site_find(connection.path, true);
    if (file.bytes)
        REQUIRE(file.size > 0 && file.type && connection.path[0] == '/');
    else if (routes_cover(connection.path))
        check_route(&call, &connection);
    json_decref(call.parameters);
    free(text);
    return 0;
}
