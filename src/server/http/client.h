/* Who sent a request, as far as the network tells. */
#ifndef TTT_SERVER_CLIENT_H
#define TTT_SERVER_CLIENT_H

#include "server/http/address.h"

/* An IPv4 address, or the /64 of an IPv6 one, since one household has all of that. */
typedef struct {
    struct in6_addr network;
} Client;

/* `forwarded_for` is the last X-Forwarded-For header or NULL, and counts only if `peer` is `proxy`.
 * A zeroed `proxy` is nobody. */
Client client_identify(const Address *peer, const Address *proxy, const char *forwarded_for);

#endif
