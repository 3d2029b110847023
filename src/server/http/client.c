#include "server/http/client.h"

#include <assert.h>
#include <string.h>

#include "core/unicode.h"

enum { NETWORK_BYTES = 8, MAPPED_AT = 12 };

/* An IPv6 listener sees IPv4 peers as ::ffff:A.B.C.D, so all are compared in that form. */
static struct in6_addr as_ipv6(const Address *address) {
    if (address->any.sa_family == AF_INET6) return address->v6.sin6_addr;
    struct in6_addr mapped = {.s6_addr = {[MAPPED_AT - 2] = 0xff, 0xff}};
    memcpy(&mapped.s6_addr[MAPPED_AT], &address->v4.sin_addr, sizeof address->v4.sin_addr);
    return mapped;
}

bool client_is_proxy(const Address *peer, const Address *proxy) {
    struct in6_addr seen = as_ipv6(peer), trusted = as_ipv6(proxy);
    return proxy->any.sa_family != AF_UNSPEC && memcmp(&seen, &trusted, sizeof seen) == 0;
}

/* The proxy wrote the last hop. Any before it are the client's own word. */
static bool read_last_hop(const char *hops, Address *address) {
    const char *comma = strrchr(hops, ',');
    char hop[INET6_ADDRSTRLEN + 2];
    return ttt_text_trim(comma ? comma + 1 : hops, hop, sizeof hop) && address_parse(hop, address);
}

Client client_identify(const Address *peer, const Address *proxy, const char *forwarded_for) {
    Address hop;
    bool forwarded =
        forwarded_for && client_is_proxy(peer, proxy) && read_last_hop(forwarded_for, &hop);
    struct in6_addr network = as_ipv6(forwarded ? &hop : peer);
    if (!IN6_IS_ADDR_V4MAPPED(&network))
        memset(&network.s6_addr[NETWORK_BYTES], 0, sizeof network - NETWORK_BYTES);
    return (Client){network};
}

Address client_peer(const struct sockaddr *seen) {
    Address peer = {0};
    memcpy(&peer, seen, seen->sa_family == AF_INET ? sizeof peer.v4 : sizeof peer.v6);
    return peer;
}

ClientSecret client_secret(void) {
    ClientSecret secret;
    crypto_shorthash_keygen(secret.bytes);
    return secret;
}

uint64_t client_hash(Client client, const ClientSecret *secret) {
    uint64_t hash;
    static_assert(sizeof hash == crypto_shorthash_BYTES, "the hash fills its integer");
    crypto_shorthash((unsigned char *)&hash, client.network.s6_addr, sizeof client.network,
                     secret->bytes);
    return hash;
}
