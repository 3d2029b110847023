#include "server/http/throttle.h"

#include <string.h>
#include <strings.h>

#include "os/terminal.h"
#include "server/http/state.h"

static const char *const NAMES[RATE_KINDS] = {
    [RATE_SIGN_IN] = "sign-ins", [RATE_SIGN_UP] = "sign-ups", [RATE_NEW_GAME] = "new games"};

/* Some proxies add a header of their own after the client's. */
static enum MHD_Result keep_last_forwarded(void *last, enum MHD_ValueKind kind, const char *name,
                                           const char *value) {
    (void)kind;
    if (strcasecmp(name, "X-Forwarded-For") == 0) *(const char **)last = value;
    return MHD_YES;
}

static Client client_of(const Http *http, struct MHD_Connection *connection) {
    const struct sockaddr *seen =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    Address peer = {0};
    memcpy(&peer, seen, seen->sa_family == AF_INET ? sizeof peer.v4 : sizeof peer.v6);
    const char *forwarded_for = NULL;
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_last_forwarded,
                              (void *)&forwarded_for);
    return client_identify(&peer, &http->options.proxy, forwarded_for);
}

bool throttle_admits(Http *http, struct MHD_Connection *connection, const Route *route,
                     Call *call) {
    if (route->rate == RATE_NONE) return true;
    Client client = client_of(http, connection);
    int64_t now = os_now(), wait = rates_wait(&http->rates, route->rate, client, now);
    if (wait > 0) {
        call->retry_after = (int)((wait + 999) / 1000);
        return call_refuse(call, STATUS_TOO_MANY,
                           "Too many %s from your address; try again in %d s", NAMES[route->rate],
                           call->retry_after);
    }
    if (http->options.public_server) rates_spend(&http->rates, route->rate, client, now);
    return true;
}

void throttle_note_outcome(Http *http, struct MHD_Connection *connection, const Call *call) {
    if (call->wrong_password && !http->options.public_server)
        rates_spend(&http->rates, RATE_SIGN_IN, client_of(http, connection), os_now());
}
