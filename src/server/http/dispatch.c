#include "server/http/dispatch.h"

#include "server/http/credentials.h"
#include "server/http/parameters.h"
#include "server/http/throttle.h"

static void refuse_unavailable(Exchange *exchange) {
    bool damaged = writer_has_given_up(exchange->http->backing.writer);
    call_refuse(&exchange->call, damaged ? ERR_STORE_DAMAGED : ERR_STORE_FAILING);
    exchange->call.then = NULL;
}

static enum MHD_Result answer(Exchange *exchange) {
    return respond_to_call(exchange->connection, &exchange->call);
}

/* The caller is found in the handler's own transaction, so a token that has ended never acts. */
static void run_handler(Call *call, Handler *handler) {
    if (!call->token.text[0] ||
        !tokens_find(call->database, call->token.text, call->now.wall, &call->caller))
        call->caller = (User){0};
    handler(call);
}

static void read_with(Database *database, void *data) {
    Exchange *exchange = data;
    exchange->call.database = database;
    database_begin(database, DATABASE_READ);
    run_handler(&exchange->call, exchange->route->handler);
    if (!writer_end_reading(exchange->http->backing.writer, database)) refuse_unavailable(exchange);
}

static void write_with(Transaction *transaction, void *data) {
    Call *call = &((Exchange *)data)->call;
    call->transaction = transaction;
    call->database = transaction->database;
    call->now.wall = transaction->now;
    run_handler(call, call->then);
}

static enum MHD_Result suspend(Exchange *exchange) {
    MHD_suspend_connection(exchange->connection);
    exchange->http->suspended++;
    return MHD_YES;
}

static void resume(void *data) {
    Exchange *exchange = data;
    exchange->call.now = exchange->http->now;
    exchange->returned = true;
    exchange->http->suspended--;
    MHD_resume_connection(exchange->connection);
}

static void finish_writing(void *data) {
    Exchange *exchange = data;
    if (!exchange->task.committed) refuse_unavailable(exchange);
    resume(exchange);
}

/* By way of the hasher, if there is a password. */
static enum MHD_Result hand_to_writer(Exchange *exchange) {
    const Backing *backing = &exchange->http->backing;
    Call *call = &exchange->call;
    exchange->task = (Task){
        .work = write_with, .done = finish_writing, .data = exchange, .arrived = call->now.clock};
    if (password_work_is_empty(&call->passwords)) {
        writer_submit(backing->writer, &exchange->task);
    } else if (!hasher_submit(backing->hasher, &call->passwords, &exchange->task)) {
        call_refuse(call, ERR_TOO_MANY_PASSWORDS);
        return answer(exchange);
    }
    return suspend(exchange);
}

static enum MHD_Result hand_to_lister(Exchange *exchange) {
    Http *http = exchange->http;
    exchange->job = (ListJob){
        .make = read_with,
        .done = resume,
        .data = exchange,
        .call = &exchange->call,
        .holding = holdings_take(&http->holdings, throttle_client(http, exchange->connection))};
    if (!exchange->job.holding) return MHD_NO;
    lister_submit(&http->lister, &exchange->job);
    return suspend(exchange);
}

/* NULL leaves it to the route's handler to say what is wrong. */
static const CachedGame *cached_game(const Exchange *exchange) {
    Http *http = exchange->http;
    RouteKind kind = exchange->route->kind;
    GameKey key;
    if ((kind != ROUTE_GAME && kind != ROUTE_EVENTS) || !key_parse(exchange->call.tail, &key))
        return NULL;
    const CachedGame *game = cache_get(&http->cache, key);
    /* A reader that never lets go would keep the writer from emptying its log. */
    if (http->suspended > 0) cache_end_reading(&http->cache);
    return game;
}

static enum MHD_Result answer_from_cache(Exchange *exchange, const CachedGame *game) {
    struct MHD_Connection *connection = exchange->connection;
    if (exchange->route->kind == ROUTE_GAME)
        return respond(connection, STATUS_OK, response_of_json(game->json, game->size));
    credentials_read(&exchange->call, connection, public_url_of(exchange->http));
    enum MHD_Result result =
        streams_open(&exchange->http->streams, connection, game, &exchange->call.token);
    if (exchange->http->suspended > 0) cache_end_reading(&exchange->http->cache);
    return result;
}

static bool read_request(Exchange *exchange) {
    Http *http = exchange->http;
    struct MHD_Connection *connection = exchange->connection;
    Call *call = &exchange->call;
    credentials_read(call, connection, public_url_of(http));
    return throttle_admits(http, connection, exchange->route->rate, call) &&
           parameters_read(call, connection, exchange->body, exchange->size) &&
           (!call_has(call, CREATE_USERS) || throttle_admits(http, connection, RATE_SIGN_UP, call));
}

static enum MHD_Result run_route(Exchange *exchange) {
    Http *http = exchange->http;
    Call *call = &exchange->call;
    RouteKind kind = exchange->route->kind;
    cache_end_reading(&http->cache);
    if (kind == ROUTE_LISTS) return hand_to_lister(exchange);
    if (kind == ROUTE_WRITES)
        call->then = exchange->route->handler;
    else
        read_with(http->backing.database, exchange);
    /* At once, or many connections could each have a guess in the same turn of the loop. */
    throttle_note_outcome(http, exchange->connection, exchange->route->rate, call);
    if (kind == ROUTE_OWN_EVENTS && call->status == STATUS_OK)
        return streams_open_for_user(&http->streams, exchange->connection, call->caller.id,
                                     &call->token);
    return call->then ? hand_to_writer(exchange) : answer(exchange);
}

enum MHD_Result dispatch(Exchange *exchange, const char *method, const char *path) {
    exchange->call.now = exchange->http->now;
    exchange->route = routes_find(&exchange->call, method, path);
    if (!exchange->route) return answer(exchange);
    if (writer_has_given_up(exchange->http->backing.writer)) {
        refuse_unavailable(exchange);
        return answer(exchange);
    }
    const CachedGame *game = cached_game(exchange);
    if (game) return answer_from_cache(exchange, game);
    return read_request(exchange) ? run_route(exchange) : answer(exchange);
}
