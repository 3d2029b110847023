#include "server/http/guard.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/format.h"

static bool is_own_name(const char *name) {
    char own[HOST_SIZE] = "", local[HOST_SIZE];
    if (gethostname(own, sizeof own - 1) != 0) return false;
    return strcasecmp(name, own) == 0 ||
           strcasecmp(name, ttt_format(local, sizeof local, "%s.local", own)) == 0;
}

/* The port is not checked, so that a forwarded one works. */
static void drop_port(const char *host, char name[HOST_SIZE]) {
    const char *colon = strrchr(host, ':');
    bool has_port = colon && !colon[1 + strspn(colon + 1, "0123456789")];
    ttt_copy(name, has_port ? ttt_min(HOST_SIZE, (int)(colon - host) + 1) : HOST_SIZE, host);
}

/* Another site can point a name of its own at this machine, but not an address. */
static bool is_this_machine(const HttpOptions *options, const char *name) {
    bool local_only = address_is_loopback(&options->address);
    Address address;
    if (address_parse(name, &address)) return !local_only || address_is_loopback(&address);
    return !local_only && is_own_name(name);
}

static bool is_given(const char *text, const char *setting) {
    return *setting && strcasecmp(text, setting) == 0;
}

static bool is_own_origin(const char *origin, const char *host) {
    static const char SCHEME[] = "http://";
    return host && strncmp(origin, SCHEME, strlen(SCHEME)) == 0 &&
           strcasecmp(origin + strlen(SCHEME), host) == 0;
}

bool guard_admits(const HttpOptions *options, struct MHD_Connection *connection, Call *call) {
    const char *host = request_header(connection, "Host"),
               *origin = request_header(connection, "Origin");
    char name[HOST_SIZE];
    drop_port(host ? host : "", name);
    bool by_public_name = is_given(name, options->public_origin.host);
    if (host && !by_public_name && !is_this_machine(options, name))
        return call_refuse(call, ERR_UNKNOWN_HOST);
    /* Under the public name only the public scheme and port will do: not http for https. */
    return !origin || is_given(origin, options->public_origin.url) ||
           (!by_public_name && is_own_origin(origin, host)) ||
           call_refuse(call, ERR_FOREIGN_ORIGIN);
}
