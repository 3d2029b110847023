/* Links, event streams and games, as they come from outside. */
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "remote/event_stream.h"
#include "remote/remote_error.h"
#include "remote/remote_game.h"
#include "support/test.h"

TEST(links_as_people_paste_them) {
    static const char *const GOOD[][3] = {
        {" HTTP://Example.org:81/game/Ab-_9\r\n", "http://example.org:81", "Ab-_9"},
        {"<https://example.org/game/abc>", "https://example.org", "abc"},
        {"example.org/game/abc/?from=chat", "https://example.org", "abc"},
        {"http://[::1]:8080/game/abc.", "http://[::1]:8080", "abc"},
        {"192.168.1.5", "http://192.168.1.5", ""},
        {"localhost:8080/rankings", "http://localhost:8080", ""},
    };
    static const char *const BAD[] = {"",
                                      "b2 a1",
                                      "file:///etc/passwd",
                                      "ftp://example.org",
                                      "http://ann@example.org",
                                      "http://a\nb",
                                      "http://example.org/game/",
                                      "http://example.org/game/%2e"};
    Link link;
    for (int i = 0; i < TTT_COUNT(GOOD); i++) {
        assert_true(link_parse(GOOD[i][0], &link));
        assert_string_equal(link.server, GOOD[i][1]);
        assert_string_equal(link.key, GOOD[i][2]);
    }
    for (int i = 0; i < TTT_COUNT(BAD); i++) assert_false(link_parse(BAD[i], &link));
    assert_true(link_is_loopback("http://127.0.1.1:80/game/k") &&
                link_is_loopback("https://[::1]"));
    assert_false(link_is_loopback("http://127.example.org") || link_is_loopback("http://10.0.0.1"));
    assert_true(link_is_exposed("http://localhost.example.org"));
    assert_false(link_is_exposed("http://localhost:80") || link_is_exposed("https://example.org"));
}

static char heard[256];

static void hear(void *context, const char *data, size_t size) {
    (void)context;
    size_t used = strlen(heard);
    ttt_format(heard + used, sizeof heard - used, "[%.*s]", (int)size, data);
}

TEST(events_are_the_same_however_their_bytes_are_split) {
    static const char BYTES[] =
        ":\n\nid: 1\r\ndata: one\r\n\r\ndata:two\ndata:  lines\n\ndata: cut";
    static EventStream stream;
    for (size_t cut = 0; cut < sizeof BYTES; cut++) {
        memset(&stream, 0, sizeof stream);
        heard[0] = '\0';
        assert_true(event_stream_feed(&stream, BYTES, cut, hear, NULL));
        assert_true(event_stream_feed(&stream, BYTES + cut, sizeof BYTES - 1 - cut, hear, NULL));
        assert_string_equal(heard, "[one][two\n lines]");
    }
}

TEST(an_endless_event_is_refused) {
    static EventStream stream;
    int lines = 0;
    while (lines < EVENT_MAX_BYTES && event_stream_feed(&stream, "data: more\n", 11, hear, NULL))
        lines++;
    assert_int_equal(lines, EVENT_MAX_BYTES / 5);
}

static bool read_game(const char *members, RemoteGame *game) {
    char text[512];
    json_t *json =
        json_loads(ttt_format(text, sizeof text,
                              "{\"urlsafe_key\":\"k\",\"board_type\":\"classic\",%s}", members),
                   0, NULL);
    assert_non_null(json);
    bool read = remote_game_read(json, 10000, game);
    json_decref(json);
    return read;
}

TEST(a_game_is_replayed_and_its_clock_counted_from_its_arrival) {
    RemoteGame game;
    assert_true(read_game(
        "\"moves\":[4],\"seconds\":2,\"time_left_ms\":1500,\"user_name1\":\"a\\u001b\"", &game));
    assert_int_equal(ttt_match_turn(&game.match), SEAT_O);
    assert_int_equal(ttt_match_deadline(&game.match), 11500);
    assert_string_equal(game.players[SEAT_X].name, "a?");
}

TEST(nonsense_from_a_server_is_refused_or_bounded) {
    RemoteGame game;
    assert_false(read_game("\"moves\":[4,4]", &game));
    assert_false(read_game("\"moves\":[4294967300]", &game));
    assert_false(read_game("\"moves\":\"4\"", &game));
    assert_true(read_game("\"moves\":[],\"time_left_ms\":99999,\"starts_in_ms\":99999,\"takeback\":"
                          "{\"player\":\"PLAYER_X\",\"move_number\":900}",
                          &game));
    assert_int_equal(game.takeback_by, TTT_NO_SEAT);
    assert_int_equal(game.starts_at, 10000 + LONGEST_WARNING_MS);
}

TEST(a_refusal_is_worded_from_its_key_and_an_unknown_one_by_its_message) {
    static const char *const CASES[][3] = {
        {"square-taken", "any words", "Dieses Feld ist besetzt"},
        {"missing", "position is missing", "position is missing"},
        {"from-the-future", "That square is taken", "That square is taken"},
        {"", "", "No answer"},
    };
    char out[256];
    for (int language = 0; strcmp(i18n_code(), "de") != 0; language++) i18n_choose(language);
    for (int i = 0; i < TTT_COUNT(CASES); i++) {
        RemoteNews news = {.error = "No answer",
                           .body = json_pack("{s:{s:s, s:s}}", "error", "key", CASES[i][0],
                                             "message", CASES[i][1])};
        assert_string_equal(remote_error_text(&news, out, sizeof out), CASES[i][2]);
        json_decref(news.body);
    }
    i18n_choose(LANGUAGE_ENGLISH);
}

TEST(only_this_machine_and_its_network_are_nearby) {
    static const char *const NEAR[] = {"http://127.0.0.1:8765/api/game",
                                       "http://localhost",
                                       "https://10.0.0.5",
                                       "http://172.16.0.1",
                                       "http://172.31.9.9:80",
                                       "http://192.168.1.20/a.b",
                                       "http://169.254.1.1",
                                       "http://100.64.0.1",
                                       "http://[::1]:80",
                                       "http://[fd12::1]",
                                       "http://[fe80::1]",
                                       "http://[::ffff:10.0.0.1]",
                                       "http://attic:8765/x.y",
                                       "http://attic.local",
                                       "http://attic.home.arpa:1"};
    static const char *const FAR[] = {
        "https://example.org",       "http://10.example.org", "http://localhost.example.org",
        "http://172.32.0.1",         "http://172.15.0.1",     "http://192.0.2.1",
        "http://100.128.0.1",        "http://[2001:db8::1]",  "http://[fd::1]",
        "http://example.org/a.local"};
    for (int i = 0; i < TTT_COUNT(NEAR); i++) assert_true(link_is_nearby(NEAR[i]));
    for (int i = 0; i < TTT_COUNT(FAR); i++) assert_false(link_is_nearby(FAR[i]));
}

TEST(a_private_domain_typed_with_no_scheme_gets_https) {
    static const char *const HOSTS[] = {"a.lan", "a.internal", "a.home.arpa", "a.localhost"};
    for (int i = 0; i < TTT_COUNT(HOSTS); i++) {
        Link link;
        assert_true(link_parse(HOSTS[i], &link));
        assert_memory_equal(link.server, "https://", strlen("https://"));
    }
}

RUN_TESTS(CASE(a_private_domain_typed_with_no_scheme_gets_https),
          CASE(only_this_machine_and_its_network_are_nearby),
          CASE(a_refusal_is_worded_from_its_key_and_an_unknown_one_by_its_message),
          CASE(links_as_people_paste_them), CASE(events_are_the_same_however_their_bytes_are_split),
          CASE(an_endless_event_is_refused),
          CASE(a_game_is_replayed_and_its_clock_counted_from_its_arrival),
          CASE(nonsense_from_a_server_is_refused_or_bounded))
