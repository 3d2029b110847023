/* What the client reads from outside: an event stream, each event as a game and as a link. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "fuzz.h"
#include "remote/event_stream.h"
#include "remote/remote_game.h"

/* In a short input one byte stands for a long run, which reaches the limit of an event. Long runs
 * in every input would slow the search. */
enum { SHORT_INPUT = 24 };
enum { STRETCH = '~', STRETCH_BYTES = EVENT_MAX_BYTES / 2 - 8, MOST_BYTES = 2 * EVENT_MAX_BYTES };
enum { NOW = 1000000 };

/* The events end to end, each followed by a CR, which none can hold. */
typedef struct {
    char events[MOST_BYTES];
    size_t size;
    bool accepted;
} Heard;

static void check_link(const char *text) {
    Link link, again;
    char written[LINK_SIZE];
    if (!link_parse(text, &link)) return;
    REQUIRE(is_safe_to_show(link.server) && (!link.key[0] || link_is_key(link.key)));
    REQUIRE(strspn(link.code.text, CODE_ALPHABET) == (link.code.text[0] ? CODE_LENGTH : 0));
    REQUIRE(!link_is_exposed(link.server) || strstr(link.server, "http://") == link.server);
    bool nearby = link_is_nearby(link.server),
         plain = strstr(link.server, "http://") == link.server;
    REQUIRE(nearby || !plain || link_is_exposed(link.server));
    REQUIRE(nearby || !link_is_loopback(link.server));
    ttt_format(written, sizeof written, "%s%s%s", link.server, *link.key ? "/game/" : "", link.key);
    REQUIRE(link_parse(written, &again));
    REQUIRE(is_same_text(link.server, again.server) && is_same_text(link.key, again.key));
}

static void check_game(const RemoteGame *game) {
    require_legal(&game->match);
    REQUIRE(link_is_key(game->key));
    for (int seat = 0; seat < TTT_SEATS; seat++) REQUIRE(is_safe_to_show(game->players[seat].name));
    REQUIRE(game->takeback_move >= 0 && game->takeback_move <= game->match.position.count);
    REQUIRE(game->takeback_by == TTT_NO_SEAT || game->takeback_move > 0);
    ttt_time deadline = ttt_match_deadline(&game->match);
    REQUIRE(deadline == TTT_NEVER ||
            (deadline >= NOW && deadline <= NOW + LONGEST_WARNING_MS + game->match.move_ms));
    REQUIRE(game->starts_at == TTT_NEVER ||
            (game->starts_at > NOW && game->starts_at <= NOW + LONGEST_WARNING_MS));
}

static void check_event(const char *data, size_t size) {
    RemoteGame game;
    json_t *json = json_loadb(data, size, 0, NULL);
    if (json && remote_game_read(json, NOW, &game)) check_game(&game);
    json_decref(json);
    char *text = fuzz_text(data, size);
    check_link(text);
    free(text);
}

static void note_event(void *context, const char *data, size_t size) {
    Heard *heard = context;
    REQUIRE(size < EVENT_MAX_BYTES && !memchr(data, '\r', size));
    memcpy(heard->events + heard->size, data, size);
    heard->size += size;
    heard->events[heard->size++] = '\r';
}

static void hear_in_pieces(const char *bytes, size_t size, size_t piece, Heard *heard) {
    EventStream stream = {0};
    heard->size = 0;
    heard->accepted = true;
    for (size_t at = 0; at < size && heard->accepted; at += piece)
        heard->accepted = event_stream_feed(
            &stream, bytes + at, size - at < piece ? size - at : piece, note_event, heard);
}

static size_t stretch(const uint8_t *bytes, size_t size, char out[MOST_BYTES]) {
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        size_t run = size <= SHORT_INPUT && bytes[i] == STRETCH ? STRETCH_BYTES : 1;
        if (length + run > MOST_BYTES) break;
        memset(out + length, bytes[i], run);
        length += run;
    }
    return length;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static char stream[MOST_BYTES];
    static Heard whole, split;
    size_t length = stretch(bytes, size, stream);
    hear_in_pieces(stream, length, length, &whole);
    hear_in_pieces(stream, length, 1 + size % 7, &split);
    REQUIRE(whole.accepted == split.accepted && (whole.accepted || length > EVENT_MAX_BYTES));
    REQUIRE(whole.size == split.size && memcmp(whole.events, split.events, whole.size) == 0);
    for (const char *event = whole.events, *end; event < whole.events + whole.size;
         event = end + 1) {
        end = memchr(event, '\r', whole.size - (size_t)(event - whole.events));
        check_event(event, (size_t)(end - event));
    }
    return 0;
}
