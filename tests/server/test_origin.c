/* The reading of --public-url. */
#include "server/http/origin.h"
#include "support/test.h"

TEST(a_url_becomes_what_a_browser_would_send) {
    static const char *const CASES[][3] = {
        {"https://example.org", "https://example.org", "example.org"},
        {" HTTPS://Example.ORG:443/\r\n", "https://example.org", "example.org"},
        {"http://example.org:80", "http://example.org", "example.org"},
        {"http://example.org:443", "http://example.org:443", "example.org"},
        {"https://192.0.2.1:065535/", "https://192.0.2.1:65535", "192.0.2.1"},
        {"http://[2001:DB8:0::1]:8080", "http://[2001:db8::1]:8080", "[2001:db8::1]"},
    };
    for (int i = 0; i < TTT_COUNT(CASES); i++) {
        Origin origin;
        assert_true(origin_parse(CASES[i][0], &origin));
        assert_string_equal(origin.url, CASES[i][1]);
        assert_string_equal(origin.host, CASES[i][2]);
    }
}

TEST(anything_more_or_less_is_refused) {
    static const char *const CASES[] = {
        "",
        "example.org",
        "ftp://example.org",
        "https://",
        "https://a/game",
        "https://a//",
        "https://a?b",
        "https://a#b",
        "https://me@a",
        "https://a:",
        "https://a:0",
        "https://a:65536",
        "https://a:-1",
        "https://a b",
        "https://a\r\nBcc: b",
        "https://[::1",
        "https://[a]",
        "https://zoë.example",
    };
    for (int i = 0; i < TTT_COUNT(CASES); i++)
        if (origin_parse(CASES[i], &(Origin){0})) fail_msg("took '%s'", CASES[i]);
}

RUN_TESTS(CASE(a_url_becomes_what_a_browser_would_send), CASE(anything_more_or_less_is_refused))
