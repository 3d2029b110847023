/* A server's address or a game's link, as people paste or type it. */
#ifndef TTT_REMOTE_LINK_H
#define TTT_REMOTE_LINK_H

#include "protocol/code.h"

enum { SERVER_SIZE = 280, GAME_KEY_SIZE = 65, LINK_SIZE = SERVER_SIZE + GAME_KEY_SIZE + 64 };

typedef struct {
    char server[SERVER_SIZE]; /* such as "https://example.org", with no slash at its end */
    char key[GAME_KEY_SIZE];  /* empty if it names no game */
    JoinCode code;            /* the same, for a link that ends in /join/CODE */
} Link;

/* Without a scheme, an address with a port, a number or a local name is http, and any other https.
 */
TTT_MUST_USE bool link_parse(const char *text, Link *link);

/* Whether a key can go into an address as it is. */
bool link_is_key(const char *text);

/* Whether an address leads to the computer that it is opened on. */
bool link_is_loopback(const char *url);

/* Whether what is sent there can be read by others on the way. */
bool link_is_exposed(const char *server);

/* Whether an address is on this machine or its own network, where a proxy could not reach it. */
bool link_is_nearby(const char *url);

#endif
