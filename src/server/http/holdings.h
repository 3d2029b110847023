/* What each client has of the server at the moment, so that none can take it all. */
#ifndef TTT_SERVER_HOLDINGS_H
#define TTT_SERVER_HOLDINGS_H

#include "server/http/client.h"

enum { HOLDING_BUCKETS = 4096 };

typedef struct Holding {
    uint64_t client; /* its hash */
    int connections;
    size_t list_bytes;                    /* made for it, and not yet sent */
    struct ListJob *first_job, *last_job; /* waiting to be made */
    struct Holding *next_in_turn;         /* among those that have such jobs */
    int uses;
    struct Holding *next;
} Holding;

typedef struct {
    ClientSecret secret;
    Holding *buckets[HOLDING_BUCKETS];
} Holdings;

/* The client's, which lasts until each who took it has let go. NULL without memory. */
Holding *holdings_take(Holdings *holdings, Client client);

/* Takes NULL too. */
void holdings_let_go(Holdings *holdings, Holding *holding);

#endif
