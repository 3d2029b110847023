#include "server/http/rates.h"

static const struct {
    int64_t tries, one_back_in_ms;
} LIMITS[RATE_KINDS] = {
    [RATE_SIGN_IN] = {30, 20000},
    [RATE_SIGN_UP] = {30, 120000},
    [RATE_NEW_GAME] = {120, 5000},
    [RATE_CODE] = {10, 30000},
};

void rates_start(Rates *rates) {
    rates->secret = client_secret();
}

/* The client's own place, or else that of whoever owes least: a crowd of newcomers then displaces
 * its own members, and frees nobody who is at the limit. */
static int place_in(const Debt row[RATE_ROW_SIZE], uint64_t hash) {
    int least = 0;
    for (int i = 0; i < RATE_ROW_SIZE; i++) {
        if (row[i].client == hash) return i;
        if (row[i].restored_at < row[least].restored_at) least = i;
    }
    return least;
}

static int64_t time_owed(const Debt *debt, uint64_t hash, int64_t now) {
    return debt->client == hash && debt->restored_at > now ? debt->restored_at - now : 0;
}

int64_t rates_wait(const Rates *rates, RateKind kind, Client client, int64_t now) {
    uint64_t hash = client_hash(client, &rates->secret);
    const Debt *row = rates->debts[kind][hash % RATE_ROWS];
    int64_t owed = time_owed(&row[place_in(row, hash)], hash, now),
            allowed = (LIMITS[kind].tries - 1) * LIMITS[kind].one_back_in_ms;
    return owed > allowed ? owed - allowed : 0;
}

void rates_spend(Rates *rates, RateKind kind, Client client, int64_t now) {
    uint64_t hash = client_hash(client, &rates->secret);
    Debt *row = rates->debts[kind][hash % RATE_ROWS], *debt = &row[place_in(row, hash)];
    *debt = (Debt){hash, now + time_owed(debt, hash, now) + LIMITS[kind].one_back_in_ms};
}
