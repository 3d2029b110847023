/* How many connections there may be, and how long each may take to send a request. */
#ifndef TTT_SERVER_CONNECTIONS_H
#define TTT_SERVER_CONNECTIONS_H

#include "server/http/holdings.h"
#include "server/http/http.h"
#include "server/http/response.h"

/* Past a limit, this many more are accepted only to be told so. */
enum { SPARE_CONNECTIONS = 64 };

typedef struct Connection {
    struct Connection *earlier, *later; /* NULL unless the server is waiting for it */
    ttt_time deadline;
    int socket;
    Holding *holding; /* NULL for the proxy */
    Error refusal;
} Connection;

typedef struct {
    const HttpOptions *options;
    Holdings *holdings;
    int count;
    Connection awaited; /* the head of a ring, in the order of their deadlines */
} Connections;

void connections_start(Connections *connections, const HttpOptions *options, Holdings *holdings);

/* libmicrohttpd's callbacks. `data` is the Connections. */
enum MHD_Result connections_accept(void *data, const struct sockaddr *address, socklen_t size);
void connections_notice(void *data, struct MHD_Connection *connection, void **context,
                        enum MHD_ConnectionNotificationCode change);

/* Why its requests are refused, if it came past a limit. */
Error connection_refusal(struct MHD_Connection *connection);

/* The client has the idle timeout from now for all its headers, or all its body. libmicrohttpd's
 * own timeout starts again with every byte. */
void connections_await(Connections *connections, struct MHD_Connection *connection);
void connections_stop_awaiting(struct MHD_Connection *connection);

/* Closes those that are late, and returns the next deadline or TTT_NEVER. */
ttt_time connections_close_late(Connections *connections, ttt_time now);

#endif
