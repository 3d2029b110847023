#include "server/http/exchange.h"

#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "server/api/game_json.h"
#include "server/api/routes.h"
#include "server/http/credentials.h"
#include "server/http/guard.h"
#include "server/http/parameters.h"
#include "server/http/state.h"
#include "server/http/throttle.h"

/* A body that did not say how long it is can only be refused at its end. It is read this far. */
enum { MOST_BYTES_TO_DISCARD = 1 << 20 };

typedef struct {
    struct MHD_Connection *connection;
    const Route *route;
    Call call;
    Task task;
    bool written;
    char *body;
    size_t size; /* how much has come, which past the limit is more than `body` holds */
} Exchange;

static bool refuse_size(Call *call) {
    return call_refuse(call, STATUS_TOO_LARGE, "The body is longer than %d bytes", MOST_BODY_BYTES);
}

static bool admit_headers(struct MHD_Connection *connection, const char *path, Call *call) {
    size_t size =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    if (size <= MOST_HEADER_BYTES) return true;
    return call_refuse(call,
                       strlen(path) > size / 2 ? STATUS_PATH_TOO_LONG : STATUS_HEADERS_TOO_LARGE,
                       "The address and headers are longer than %d bytes", MOST_HEADER_BYTES);
}

/* What can be refused from the headers alone is, before any body is read. */
static bool admit(Http *http, Exchange *exchange, const char *path) {
    struct MHD_Connection *connection = exchange->connection;
    Call *call = &exchange->call;
    const char *length = request_header(connection, "Content-Length");
    if (http->stopping) return call_refuse(call, STATUS_UNAVAILABLE, "The server is stopping");
    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context)
        return call_refuse(call, STATUS_UNAVAILABLE, "The server has too many connections");
    if (length && strtoull(length, NULL, 10) > MOST_BODY_BYTES) return refuse_size(call);
    return admit_headers(connection, path, call) && guard_admits(&http->options, connection, call);
}

static bool take_body(Exchange *exchange, const char *bytes, size_t size) {
    size_t before = exchange->size;
    exchange->size += size;
    if (exchange->size > MOST_BODY_BYTES) return exchange->size <= MOST_BYTES_TO_DISCARD;
    char *body = realloc(exchange->body, exchange->size);
    if (!body) return false;
    memcpy(body + before, bytes, size);
    exchange->body = body;
    return true;
}

static void refuse_unavailable(Call *call) {
    call_refuse(call, STATUS_UNAVAILABLE, "The server cannot use its store; the disk may be full");
}

/* The caller is found in the handler's own transaction, so a token that has ended never acts. */
static void run_handler(Call *call, Handler *handler) {
    if (!call->token.text[0] ||
        !tokens_find(call->database, call->token.text, os_wall_ms(), &call->caller))
        call->caller = (User){0};
    handler(call);
}

static void read_now(Http *http, Exchange *exchange) {
    Call *call = &exchange->call;
    call->database = http->backing.database;
    cache_end_reading(&http->cache);
    database_begin(call->database, DATABASE_READ);
    run_handler(call, exchange->route->handler);
    if (database_end(call->database)) return;
    refuse_unavailable(call);
    call->then = NULL;
}

static void write_later(Transaction *transaction, void *data) {
    Exchange *exchange = data;
    exchange->call.transaction = transaction;
    exchange->call.database = transaction->database;
    run_handler(&exchange->call, exchange->call.then);
}

/* By way of the hasher, if there is a password. */
static enum MHD_Result hand_to_writer(Http *http, Exchange *exchange) {
    Call *call = &exchange->call;
    cache_end_reading(&http->cache);
    exchange->task = (Task){.work = write_later, .data = exchange};
    if (password_work_is_empty(&call->passwords)) {
        writer_submit(http->backing.writer, &exchange->task);
    } else if (!hasher_submit(http->backing.hasher, &call->passwords, &exchange->task)) {
        call_refuse(call, STATUS_UNAVAILABLE, "Too many passwords are waiting to be checked");
        return respond_to_call(exchange->connection, call);
    }
    MHD_suspend_connection(exchange->connection);
    http->writing++;
    return MHD_YES;
}

void exchange_written(Http *http, Task *task) {
    Exchange *exchange = task->data;
    if (!task->committed) refuse_unavailable(&exchange->call);
    game_json_update_clock(exchange->call.answer, exchange->call.deadline);
    exchange->written = true;
    http->writing--;
    MHD_resume_connection(exchange->connection);
}

/* NULL leaves it to the route's handler to say what is wrong. */
static const CachedGame *cached_game(Http *http, const Exchange *exchange) {
    RouteKind kind = exchange->route->kind;
    GameKey key;
    if ((kind != ROUTE_GAME && kind != ROUTE_EVENTS) || !key_parse(exchange->call.tail, &key))
        return NULL;
    const CachedGame *game = cache_get(&http->cache, key);
    /* A reader that never lets go would keep the writer from emptying its log. */
    if (http->writing > 0) cache_end_reading(&http->cache);
    return game;
}

static enum MHD_Result answer_api(Http *http, Exchange *exchange, const char *method,
                                  const char *path) {
    struct MHD_Connection *connection = exchange->connection;
    Call *call = &exchange->call;
    exchange->route = routes_find(call, method, path);
    if (!exchange->route) return respond_to_call(connection, call);
    const CachedGame *game = cached_game(http, exchange);
    if (game && exchange->route->kind == ROUTE_EVENTS)
        return streams_open(&http->streams, connection, game->key);
    if (game) return respond(connection, STATUS_OK, response_of_json(strdup(game->json)));
    if (!throttle_admits(http, connection, exchange->route, call) ||
        !parameters_read(call, connection, exchange->body, exchange->size))
        return respond_to_call(connection, call);
    credentials_read(call, connection, http_public_url(http));
    if (exchange->route->kind == ROUTE_WRITES)
        call->then = exchange->route->handler;
    else
        read_now(http, exchange);
    return call->then ? hand_to_writer(http, exchange) : respond_to_call(connection, call);
}

static void refuse_change_of_page(Call *call) {
    routes_allow(call, "GET");
    call_refuse(call, STATUS_WRONG_METHOD, "A page can only be read");
}

static enum MHD_Result answer(Http *http, Exchange *exchange, const char *method,
                              const char *path) {
    if (strcmp(method, "HEAD") == 0) method = "GET";
    SiteFile file = site_find(&http->site, path);
    if (exchange->size > MOST_BODY_BYTES)
        refuse_size(&exchange->call);
    else if (file.bytes && strcmp(method, "GET") == 0)
        return respond(exchange->connection, STATUS_OK,
                       response_of_constant(file.bytes, file.size, file.type));
    else if (file.bytes)
        refuse_change_of_page(&exchange->call);
    else if (routes_cover(path))
        return answer_api(http, exchange, method, path);
    else
        call_refuse(&exchange->call, STATUS_NOT_FOUND, "There is no such page");
    return respond_to_call(exchange->connection, &exchange->call);
}

enum MHD_Result exchange_handle(void *server, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context) {
    (void)version;
    Http *http = server;
    Exchange *exchange = *context;
    if (!exchange) {
        *context = exchange = calloc(1, sizeof *exchange);
        if (!exchange) return MHD_NO;
        exchange->connection = connection;
        exchange->call.password_required = http->options.password_required;
        http->in_flight++;
        return admit(http, exchange, path) ? MHD_YES : respond_to_call(connection, &exchange->call);
    }
    if (*upload_size > 0) {
        bool taken = take_body(exchange, upload, *upload_size);
        *upload_size = 0;
        return taken ? MHD_YES : MHD_NO;
    }
    return exchange->written ? respond_to_call(connection, &exchange->call)
                             : answer(http, exchange, method, path);
}

void exchange_end(void *server, struct MHD_Connection *connection, void **context,
                  enum MHD_RequestTerminationCode why) {
    (void)why;
    Exchange *exchange = *context;
    if (!exchange) return;
    ((Http *)server)->in_flight--;
    throttle_note_outcome(server, connection, &exchange->call);
    json_decref(exchange->call.parameters);
    json_decref(exchange->call.answer);
    free(exchange->body);
    free(exchange);
    *context = NULL;
}
