#include "server/http/exchange.h"

#include <stdlib.h>
#include <string.h>

#include "server/http/dispatch.h"
#include "server/http/guard.h"
#include "server/http/parameters.h"
#include "server/http/site.h"
#include "server/http/throttle.h"

/* A body that did not say how long it is can only be refused at its end. It is read this far. */
enum { MOST_BYTES_TO_DISCARD = 1 << 20 };

static bool refuse_size(Call *call) {
    return call_refuse_with(call, ERR_BODY_TOO_LONG, "{s:i}", "most", MOST_BODY_BYTES);
}

static bool admit_headers(struct MHD_Connection *connection, const char *path, Call *call) {
    size_t size =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    Error error = strlen(path) > size / 2 ? ERR_PATH_TOO_LONG : ERR_HEADERS_TOO_LONG;
    return size <= MOST_HEADER_BYTES ||
           call_refuse_with(call, error, "{s:i}", "most", MOST_HEADER_BYTES);
}

/* What can be refused from the headers alone is, before any body is read. */
static bool admit(Http *http, Exchange *exchange, const char *path) {
    struct MHD_Connection *connection = exchange->connection;
    Call *call = &exchange->call;
    const char *length = request_header(connection, "Content-Length");
    Error refusal = http->stopping ? ERR_STOPPING : connection_refusal(connection);
    if (refusal) return call_refuse(call, refusal);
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

static enum MHD_Result send_file(Exchange *exchange, Status status, SiteFile file) {
    struct MHD_Response *response = response_of_constant(file.bytes, file.size, file.type);
    if (response) MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (response && file.gzipped) MHD_add_response_header(response, "Content-Encoding", "gzip");
    return respond(exchange->connection, status,
                   file.lasting ? response_to_keep(response) : response);
}

static enum MHD_Result redirect(Exchange *exchange, const char *path) {
    struct MHD_Response *response = response_of_constant("", 0, "text/plain");
    if (response) MHD_add_response_header(response, "Location", path);
    return respond(exchange->connection, STATUS_FOUND, response);
}

static bool takes_gzip(struct MHD_Connection *connection) {
    const char *accepted = request_header(connection, "Accept-Encoding");
    return accepted && strstr(accepted, "gzip");
}

/* A person who mistypes an address gets the page, which says so in their language. */
static enum MHD_Result answer_unknown(Exchange *exchange, const char *path) {
    if (site_redirection(path)) return redirect(exchange, site_redirection(path));
    const char *accepted = request_header(exchange->connection, "Accept");
    if (accepted && strstr(accepted, "text/html"))
        return send_file(exchange, STATUS_NOT_FOUND, site_find("/", false));
    call_refuse(&exchange->call, ERR_NO_PAGE);
    return respond_to_call(exchange->connection, &exchange->call);
}

static enum MHD_Result answer(Exchange *exchange, const char *method, const char *path) {
    Call *call = &exchange->call;
    if (strcmp(method, "HEAD") == 0) method = "GET";
    SiteFile file = site_find(path, takes_gzip(exchange->connection));
    if (exchange->size > MOST_BODY_BYTES) {
        refuse_size(call);
    } else if (!file.bytes) {
        return routes_cover(path) ? dispatch(exchange, method, path)
                                  : answer_unknown(exchange, path);
    } else if (strcmp(method, "GET") == 0) {
        return send_file(exchange, STATUS_OK, file);
    } else {
        routes_allow(call, "GET");
        call_refuse(call, ERR_PAGE_IS_READ_ONLY);
    }
    return respond_to_call(exchange->connection, call);
}

static enum MHD_Result begin(Http *http, struct MHD_Connection *connection, const char *path,
                             void **context) {
    Exchange *exchange = *context = calloc(1, sizeof *exchange);
    if (!exchange) return MHD_NO;
    exchange->http = http;
    exchange->connection = connection;
    exchange->call.policy = http->options.policy;
    http->in_flight++;
    connections_await(&http->connections, connection);
    return admit(http, exchange, path) ? MHD_YES : respond_to_call(connection, &exchange->call);
}

enum MHD_Result exchange_handle(void *server, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context) {
    (void)version;
    Exchange *exchange = *context;
    if (!exchange) return begin(server, connection, path, context);
    if (*upload_size > 0) {
        bool taken = take_body(exchange, upload, *upload_size);
        *upload_size = 0;
        return taken ? MHD_YES : MHD_NO;
    }
    connections_stop_awaiting(connection);
    return exchange->returned ? respond_to_call(connection, &exchange->call)
                              : answer(exchange, method, path);
}

void exchange_end(void *server, struct MHD_Connection *connection, void **context,
                  enum MHD_RequestTerminationCode why) {
    (void)why;
    Http *http = server;
    Exchange *exchange = *context;
    if (!exchange) return;
    http->in_flight--;
    connections_await(&http->connections, connection);
    if (exchange->route)
        throttle_note_outcome(http, connection, exchange->route->rate, &exchange->call);
    lister_release(&http->lister, &exchange->job);
    holdings_let_go(&http->holdings, exchange->job.holding);
    json_decref(exchange->call.parameters);
    call_answer(&exchange->call, NULL);
    free(exchange->body);
    free(exchange);
    *context = NULL;
}
