#include "server/http/connections.h"

#include <stdlib.h>
#include <sys/socket.h>

#include "os/terminal.h"

void connections_start(Connections *connections, const HttpOptions *options, Holdings *holdings) {
    *connections = (Connections){.options = options, .holdings = holdings};
    connections->awaited =
        (Connection){&connections->awaited, &connections->awaited, .deadline = TTT_NEVER};
}

static Connection *record_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void unlink_record(Connection *record) {
    if (!record || !record->later) return;
    record->earlier->later = record->later;
    record->later->earlier = record->earlier;
    record->earlier = record->later = NULL;
}

static void await_record(Connections *connections, Connection *record) {
    if (!record) return;
    unlink_record(record);
    record->deadline = os_now() + 1000 * (ttt_time)connections->options->idle_seconds;
    record->later = &connections->awaited;
    record->earlier = connections->awaited.earlier;
    record->earlier->later = record->later->earlier = record;
}

/* A proxy brings many clients, and limits them itself. */
static Holding *take_holding(Connections *connections, const struct sockaddr *address) {
    Address peer = client_peer(address);
    const Address *proxy = &connections->options->proxy;
    if (client_is_proxy(&peer, proxy)) return NULL;
    return holdings_take(connections->holdings, client_identify(&peer, proxy, NULL));
}

enum MHD_Result connections_accept(void *data, const struct sockaddr *address, socklen_t size) {
    (void)size;
    Connections *connections = data;
    Holding *holding = take_holding(connections, address);
    bool has_room = !holding || holding->connections <
                                    connections->options->most_per_address + SPARE_CONNECTIONS;
    holdings_let_go(connections->holdings, holding);
    return has_room ? MHD_YES : MHD_NO;
}

/* Only those that come past a limit are refused, not those that were here first. */
static Connection *open_record(Connections *connections, struct MHD_Connection *connection) {
    Connection *record = calloc(1, sizeof *record);
    if (!record) return NULL;
    const HttpOptions *options = connections->options;
    record->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    record->holding = take_holding(
        connections,
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    if (record->holding && ++record->holding->connections > options->most_per_address)
        record->refusal = ERR_TOO_MUCH_OPEN;
    if (++connections->count > options->most_connections)
        record->refusal = ERR_TOO_MANY_CONNECTIONS;
    await_record(connections, record);
    return record;
}

static void close_record(Connections *connections, Connection *record) {
    if (!record) return;
    connections->count--;
    if (record->holding) record->holding->connections--;
    holdings_let_go(connections->holdings, record->holding);
    unlink_record(record);
    free(record);
}

void connections_notice(void *data, struct MHD_Connection *connection, void **context,
                        enum MHD_ConnectionNotificationCode change) {
    if (change == MHD_CONNECTION_NOTIFY_STARTED)
        *context = open_record(data, connection);
    else
        close_record(data, *context);
}

Error connection_refusal(struct MHD_Connection *connection) {
    const Connection *record = record_of(connection);
    return record ? record->refusal : ERR_NO_MEMORY;
}

void connections_await(Connections *connections, struct MHD_Connection *connection) {
    await_record(connections, record_of(connection));
}

void connections_stop_awaiting(struct MHD_Connection *connection) {
    unlink_record(record_of(connection));
}

ttt_time connections_close_late(Connections *connections, ttt_time now) {
    for (Connection *first; (first = connections->awaited.later)->deadline <= now;) {
        shutdown(first->socket, SHUT_RDWR); /* libmicrohttpd sees the end, and closes it */
        unlink_record(first);
    }
    return connections->awaited.later->deadline;
}
