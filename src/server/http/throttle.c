#include "server/http/throttle.h"

#include <strings.h>

#include "os/terminal.h"
#include "server/http/state.h"

static const Error REFUSALS[RATE_KINDS] = {[RATE_SIGN_IN] = ERR_TOO_MANY_SIGN_INS,
                                           [RATE_SIGN_UP] = ERR_TOO_MANY_SIGN_UPS,
                                           [RATE_NEW_GAME] = ERR_TOO_MANY_GAMES,
                                           [RATE_CODE] = ERR_TOO_MANY_CODES};

/* A whole class may type the right code from one address. */
static bool counts_every_try(const Http *http, RateKind kind) {
    return http->options.policy.public_server && kind != RATE_CODE;
}

/* Some proxies add a header of their own after the client's. */
static enum MHD_Result keep_last_forwarded(void *last, enum MHD_ValueKind kind, const char *name,
                                           const char *value) {
    (void)kind;
    if (strcasecmp(name, "X-Forwarded-For") == 0) *(const char **)last = value;
    return MHD_YES;
}

Client throttle_client(const Http *http, struct MHD_Connection *connection) {
    Address peer = client_peer(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    const char *forwarded_for = NULL;
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_last_forwarded,
                              (void *)&forwarded_for);
    return client_identify(&peer, &http->options.proxy, forwarded_for);
}

bool throttle_admits(Http *http, struct MHD_Connection *connection, RateKind kind, Call *call) {
    if (kind == RATE_NONE) return true;
    Client client = throttle_client(http, connection);
    int64_t now = os_now(), wait = rates_wait(&http->rates, kind, client, now);
    if (wait > 0) {
        call->retry_after = (int)((wait + 999) / 1000);
        return call_refuse_with(call, REFUSALS[kind], "{s:i}", "seconds", call->retry_after);
    }
    if (counts_every_try(http, kind)) rates_spend(&http->rates, kind, client, now);
    return true;
}

void throttle_note_outcome(Http *http, struct MHD_Connection *connection, RateKind kind,
                           Call *call) {
    if (call->wrong_guess && !counts_every_try(http, kind))
        rates_spend(&http->rates, kind, throttle_client(http, connection), os_now());
    call->wrong_guess = false;
}
