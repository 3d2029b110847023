/* Who sent a request, as far as the network tells. */
#ifndef TTT_SERVER_CLIENT_H
#define TTT_SERVER_CLIENT_H

#include <sodium.h>

#include "server/http/address.h"

/* An IPv4 address, or the /64 of an IPv6 one, since one household has all of that. */
typedef struct {
    struct in6_addr network;
} Client;

/* `forwarded_for` is the last X-Forwarded-For header or NULL, and counts only if `peer` is `proxy`.
 * A zeroed `proxy` is nobody. */
Client client_identify(const Address *peer, const Address *proxy, const char *forwarded_for);

/* The address in a socket's structure of either size. */
Address client_peer(const struct sockaddr *seen);

bool client_is_proxy(const Address *peer, const Address *proxy);

/* A number for tables of clients. With a secret, nobody can choose their place in one. */
typedef struct {
    unsigned char bytes[crypto_shorthash_KEYBYTES];
} ClientSecret;

ClientSecret client_secret(void);
uint64_t client_hash(Client client, const ClientSecret *secret);

#endif
