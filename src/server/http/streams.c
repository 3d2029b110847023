#include "server/http/streams.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "core/format.h"
#include "core/notation.h"

enum { BLOCK_BYTES = 512, EVENT_FRAME_BYTES = 96, ENDED_AT_ONCE = 64 };

struct Stream {
    Stream *next, **link; /* `link` is what points to this one */
    Streams *streams;
    struct MHD_Connection *connection;
    GameKey key;
    Token token;
    bool of_user;
    bool tells_presence;
    int seats;        /* the one that its client holds, as a set */
    int present;      /* the seats of all the streams of its game */
    bool timed;       /* the game was, when it was last read */
    int64_t revision; /* the latest that the client has */
    int64_t expiry;   /* when that goes stale */
    unsigned news;
    bool asleep;
    char *event; /* what is being sent, or NULL */
    size_t sent;
};

bool streams_start(Streams *streams) {
    streams->next_expiry = TTT_NEVER;
    streams->sleepers = epoll_create1(EPOLL_CLOEXEC);
    return streams->sleepers >= 0;
}

void streams_stop(Streams *streams) {
    if (streams->sleepers >= 0) close(streams->sleepers);
}

/* libmicrohttpd does not watch a suspended connection, so a client that left would keep its place.
 * If the socket cannot be watched here either, the heartbeat finds out. */
static void set_asleep(Stream *stream, bool asleep) {
    int socket =
        MHD_get_connection_info(stream->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct epoll_event leaving = {.events = EPOLLRDHUP, .data.ptr = stream};
    epoll_ctl(stream->streams->sleepers, asleep ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, socket, &leaving);
    stream->asleep = asleep;
    stream->streams->woken |= !asleep;
    (asleep ? MHD_suspend_connection : MHD_resume_connection)(stream->connection);
}

/* What ends the game's JSON, in place of its closing brace. */
static const char *presence_of(const Stream *stream) {
    static const char *const ENDS[] = {",\"present\":[]}", ",\"present\":[\"PLAYER_X\"]}",
                                       ",\"present\":[\"PLAYER_O\"]}",
                                       ",\"present\":[\"PLAYER_X\",\"PLAYER_O\"]}"};
    return stream->tells_presence ? ENDS[stream->present] : "}";
}

static char *game_event(Stream *stream, bool stale) {
    Streams *streams = stream->streams;
    const CachedGame *game = cache_get(streams->cache, stream->key);
    if (!game) {
        stream->news |= STREAM_ENDING; /* the client reconnects, and is told what is wrong */
        return NULL;
    }
    stream->timed = game->timed;
    stream->expiry = game->expiry;
    streams->next_expiry = ttt_sooner(streams->next_expiry, game->expiry);
    if (game->revision == stream->revision && !stale) return NULL;
    stream->revision = game->revision;
    size_t size = game->size + EVENT_FRAME_BYTES;
    char *event = malloc(size);
    return event ? ttt_format(event, size, "id: %lld\ndata: %.*s%s\n\n", (long long)game->revision,
                              (int)game->size - 1, game->json, presence_of(stream))
                 : NULL;
}

static char *user_event(Stream *stream) {
    if (cache_user_of(stream->streams->cache, &stream->token)) return strdup("data: {}\n\n");
    stream->news |= STREAM_ENDING;
    return NULL;
}

static char *next_event(Stream *stream) {
    unsigned news = stream->news;
    stream->news &= STREAM_ENDING;
    char *event = NULL;
    if (news & (STREAM_CHANGED | STREAM_STALE))
        event = stream->of_user ? user_event(stream) : game_event(stream, news & STREAM_STALE);
    return event || !(news & STREAM_HEARTBEAT) ? event : strdup(":\n\n");
}

static ssize_t read_stream(void *data, uint64_t position, char *out, size_t room) {
    (void)position;
    Stream *stream = data;
    if (!stream->event) stream->event = next_event(stream);
    if (!stream->event) {
        if (stream->news & STREAM_ENDING || stream->streams->ending)
            return MHD_CONTENT_READER_END_OF_STREAM;
        set_asleep(stream, true);
        return 0;
    }
    size_t size = strnlen(stream->event + stream->sent, room);
    memcpy(out, stream->event + stream->sent, size);
    stream->sent += size;
    if (!stream->event[stream->sent]) {
        free(stream->event);
        stream->event = NULL;
        stream->sent = 0;
    }
    return (ssize_t)size;
}

static void tell(Stream *stream, StreamNews news) {
    stream->news |= news;
    if (stream->asleep) set_asleep(stream, false);
}

/* The first stream of a game, from `stream` on. */
static Stream *of_game(Stream *stream, GameKey key) {
    while (stream && !key_equal(stream->key, key)) stream = stream->next;
    return stream;
}

static Stream *first_of(Streams *streams, GameKey key) {
    return of_game(streams->buckets[key_slot(key, STREAM_BUCKETS)], key);
}

/* After a player has come or gone. */
static void count_presence(Streams *streams, GameKey key) {
    int present = 0;
    for (Stream *each = first_of(streams, key); each; each = of_game(each->next, key))
        present |= each->seats;
    for (Stream *each = first_of(streams, key); each; each = of_game(each->next, key)) {
        if (each->tells_presence && each->present != present) tell(each, STREAM_STALE);
        each->present = present;
    }
}

static void close_stream(void *data) {
    Stream *stream = data;
    Streams *streams = stream->streams;
    if (stream->timed && stream->token.text[0] && !streams->ending)
        streams->left(streams->data, stream->key, &stream->token);
    *stream->link = stream->next;
    if (stream->next) stream->next->link = stream->link;
    if (stream->seats && !streams->ending) count_presence(streams, stream->key);
    free(stream->event);
    free(stream);
}

static enum MHD_Result open_stream(Streams *streams, struct MHD_Connection *connection,
                                   const Stream *wanted) {
    Stream *stream = malloc(sizeof *stream),
           **bucket = &streams->buckets[key_slot(wanted->key, STREAM_BUCKETS)];
    if (!stream) return MHD_NO;
    *stream = *wanted;
    stream->next = *bucket;
    stream->link = bucket;
    stream->streams = streams;
    stream->connection = connection;
    stream->expiry = TTT_NEVER;
    /* A client that is up to date still gets a heartbeat, so that proxies pass the headers on. */
    stream->news |= STREAM_CHANGED | STREAM_HEARTBEAT;
    if (stream->next) stream->next->link = &stream->next;
    *bucket = stream;
    if (stream->seats) count_presence(streams, stream->key);
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_stream, stream, close_stream);
    if (response)
        MHD_add_response_header(response, "X-Accel-Buffering", "no");
    else
        close_stream(stream);
    return respond(connection, STATUS_OK, response_with_headers(response, "text/event-stream"));
}

static int seats_of(Streams *streams, const CachedGame *game, const Token *token) {
    int64_t user = token->text[0] ? cache_user_of(streams->cache, token) : 0;
    return user ? (user == game->users[0]) | (user == game->users[1]) << 1 : 0;
}

enum MHD_Result streams_open(Streams *streams, struct MHD_Connection *connection,
                             const CachedGame *game, const Token *token) {
    const char *known = request_header(connection, "Last-Event-ID");
    const char *wish = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "presence");
    bool tells_presence = wish && (ttt_is_word(wish, "true") || ttt_is_word(wish, "1"));
    const Stream *other = first_of(streams, game->key);
    return open_stream(streams, connection,
                       &(Stream){.key = game->key,
                                 .token = *token,
                                 .tells_presence = tells_presence,
                                 .seats = seats_of(streams, game, token),
                                 .present = other ? other->present : 0,
                                 .revision = known ? strtoll(known, NULL, 10) : -1,
                                 .news = game->is_claimable || tells_presence ? STREAM_STALE : 0});
}

enum MHD_Result streams_open_for_user(Streams *streams, struct MHD_Connection *connection,
                                      int64_t user, const Token *token) {
    return open_stream(streams, connection,
                       &(Stream){.key = key_of_user(user), .token = *token, .of_user = true});
}

void streams_tell(Streams *streams, GameKey key) {
    for (Stream *each = first_of(streams, key); each; each = of_game(each->next, key))
        tell(each, STREAM_CHANGED);
}

void streams_tell_all(Streams *streams, StreamNews news) {
    streams->ending |= news == STREAM_ENDING;
    for (int i = 0; i < STREAM_BUCKETS; i++)
        for (Stream *stream = streams->buckets[i]; stream; stream = stream->next)
            tell(stream, news);
}

void streams_refresh(Streams *streams, int64_t now) {
    if (now < streams->next_expiry) return;
    streams->next_expiry = TTT_NEVER;
    for (int i = 0; i < STREAM_BUCKETS; i++) {
        for (Stream *stream = streams->buckets[i]; stream; stream = stream->next) {
            if (now >= stream->expiry)
                tell(stream, STREAM_STALE);
            else
                streams->next_expiry = ttt_sooner(streams->next_expiry, stream->expiry);
        }
    }
}

void streams_end_abandoned(Streams *streams) {
    struct epoll_event left[ENDED_AT_ONCE];
    int count = epoll_wait(streams->sleepers, left, TTT_COUNT(left), 0);
    for (int i = 0; i < count; i++) tell(left[i].data.ptr, STREAM_ENDING);
}
