/* Who counts as one client, and how often it may try, on a made-up clock. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "server/http/rates.h"
#include "support/test.h"

enum { START = 5000, DAY = 24 * 60 * 60 * 1000, CROWD = 10 * RATE_ROWS * RATE_ROW_SIZE };

static Client through(const char *peer, const char *proxy, const char *forwarded_for) {
    Address seen, trusted = {0};
    assert_true(address_parse(peer, &seen));
    if (proxy) assert_true(address_parse(proxy, &trusted));
    return client_identify(&seen, &trusted, forwarded_for);
}

static Client at(const char *peer) {
    return through(peer, NULL, NULL);
}

static bool is_at(Client client, const char *address) {
    Client other = at(address);
    return memcmp(client.network.s6_addr, other.network.s6_addr, sizeof other.network) == 0;
}

TEST(a_client_is_an_ipv4_address_or_an_ipv6_network) {
    assert_false(is_at(at("192.0.2.1"), "192.0.2.2"));
    assert_true(is_at(at("::ffff:192.0.2.1"), "192.0.2.1"));
    assert_true(is_at(at("2001:db8:0:1::1"), "2001:db8:0:1:ffff::2"));
    assert_false(is_at(at("2001:db8:0:1::1"), "2001:db8::1"));
}

TEST(only_the_proxys_own_hop_is_believed) {
    assert_true(is_at(through("::1", "::1", "192.0.2.9,192.0.2.8, 192.0.2.1 "), "192.0.2.1"));
    assert_true(is_at(through("::ffff:127.0.0.1", "127.0.0.1", "2001:db8::1"), "2001:db8::"));
    assert_true(is_at(through("127.0.0.1", "127.0.0.1", "192.0.2.1, unknown"), "127.0.0.1"));
    assert_true(is_at(through("127.0.0.1", "127.0.0.1", NULL), "127.0.0.1"));
    assert_true(is_at(through("127.0.0.2", "127.0.0.1", "192.0.2.1"), "127.0.0.2"));
    assert_true(is_at(through("2001:db8::2", "2001:db8::1", "192.0.2.1"), "2001:db8::"));
    assert_true(is_at(through("0.0.0.0", NULL, "192.0.2.1"), "0.0.0.0"));
}

static Rates *new_rates(void) {
    assert_true(sodium_init() >= 0);
    Rates *rates = calloc(1, sizeof *rates);
    rates_start(rates);
    return rates;
}

static int spend_all(Rates *rates, RateKind kind, Client client, int64_t now) {
    int tries = 0;
    for (; tries < CROWD && rates_wait(rates, kind, client, now) == 0; tries++)
        rates_spend(rates, kind, client, now);
    return tries;
}

TEST(tries_come_back_one_by_one_and_cannot_be_hoarded) {
    static const int TRIES[RATE_KINDS] = {30, 30, 120, 10},
                     WAIT[RATE_KINDS] = {20000, 120000, 5000, 30000};
    Rates *rates = new_rates();
    Client client = at("192.0.2.1");
    for (RateKind kind = 0; kind < RATE_KINDS; kind++) {
        assert_int_equal(spend_all(rates, kind, client, START), TRIES[kind]);
        assert_int_equal(spend_all(rates, kind, at("192.0.2.2"), START), TRIES[kind]);
        assert_int_equal(rates_wait(rates, kind, client, START), WAIT[kind]);
        assert_int_equal(rates_wait(rates, kind, client, START + WAIT[kind] - 1), 1);
        assert_int_equal(spend_all(rates, kind, client, START + WAIT[kind]), 1);
        assert_int_equal(spend_all(rates, kind, client, START + DAY), TRIES[kind]);
    }
    free(rates);
}

TEST(a_crowd_neither_is_shut_out_nor_frees_a_client_at_its_limit) {
    Rates *rates = new_rates();
    spend_all(rates, RATE_SIGN_IN, at("192.0.2.1"), START);
    for (int i = 0; i < CROWD; i++) {
        char text[INET6_ADDRSTRLEN];
        Client newcomer = at(ttt_format(text, sizeof text, "2001:db8:%x:%x::", i >> 8, i & 255));
        assert_int_equal(rates_wait(rates, RATE_SIGN_IN, newcomer, START), 0);
        rates_spend(rates, RATE_SIGN_IN, newcomer, START);
    }
    assert_int_equal(spend_all(rates, RATE_SIGN_IN, at("192.0.2.1"), START), 0);
    free(rates);
}

RUN_TESTS(CASE(a_client_is_an_ipv4_address_or_an_ipv6_network),
          CASE(only_the_proxys_own_hop_is_believed),
          CASE(tries_come_back_one_by_one_and_cannot_be_hoarded),
          CASE(a_crowd_neither_is_shut_out_nor_frees_a_client_at_its_limit))
