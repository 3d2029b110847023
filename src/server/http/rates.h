/* How often each client may do what is costly, in a table of fixed size. A client has a number of
 * tries, and gets those that it has spent back one by one. Times are milliseconds. */
#ifndef TTT_SERVER_RATES_H
#define TTT_SERVER_RATES_H

#include "server/api/routes.h"
#include "server/http/client.h"

enum { RATE_ROWS = 2048, RATE_ROW_SIZE = 8 };

typedef struct {
    uint64_t client;     /* its hash */
    int64_t restored_at; /* when it has all its tries back */
} Debt;

typedef struct {
    ClientSecret secret;
    Debt debts[RATE_KINDS][RATE_ROWS][RATE_ROW_SIZE];
} Rates;

/* `rates` must be zeroed. */
void rates_start(Rates *rates);

/* How long until the client has a try; 0 if it has one now. */
int64_t rates_wait(const Rates *rates, RateKind kind, Client client, int64_t now);
void rates_spend(Rates *rates, RateKind kind, Client client, int64_t now);

#endif
