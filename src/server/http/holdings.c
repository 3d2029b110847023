#include "server/http/holdings.h"

#include <stdlib.h>

static Holding **link_to(Holdings *holdings, uint64_t client) {
    Holding **link = &holdings->buckets[client % HOLDING_BUCKETS];
    while (*link && (*link)->client != client) link = &(*link)->next;
    return link;
}

Holding *holdings_take(Holdings *holdings, Client client) {
    uint64_t hash = client_hash(client, &holdings->secret);
    Holding **link = link_to(holdings, hash);
    if (!*link) *link = calloc(1, sizeof **link);
    if (!*link) return NULL;
    (*link)->client = hash;
    (*link)->uses++;
    return *link;
}

void holdings_let_go(Holdings *holdings, Holding *holding) {
    if (!holding || --holding->uses > 0) return;
    *link_to(holdings, holding->client) = holding->next;
    free(holding);
}
