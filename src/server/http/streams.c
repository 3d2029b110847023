#include "server/http/streams.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "core/format.h"

enum { BLOCK_BYTES = 512, EVENT_FRAME_BYTES = 64, ENDED_AT_ONCE = 64 };

struct Stream {
    Stream *next, **link; /* `link` is what points to this one */
    Streams *streams;
    struct MHD_Connection *connection;
    GameKey key;
    Token token;
    bool of_user;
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
    (asleep ? MHD_suspend_connection : MHD_resume_connection)(stream->connection);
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
    return event ? ttt_format(event, size, "id: %lld\ndata: %s\n\n", (long long)game->revision,
                              game->json)
                 : NULL;
}

static char *user_event(Stream *stream) {
    if (cache_knows_token(stream->streams->cache, &stream->token)) return strdup("data: {}\n\n");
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

static void close_stream(void *data) {
    Stream *stream = data;
    Streams *streams = stream->streams;
    if (stream->timed && stream->token.text[0] && !streams->ending)
        streams->left(streams->data, stream->key, &stream->token);
    *stream->link = stream->next;
    if (stream->next) stream->next->link = stream->link;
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
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_stream, stream, close_stream);
    if (response)
        MHD_add_response_header(response, "X-Accel-Buffering", "no");
    else
        close_stream(stream);
    return respond(connection, STATUS_OK, response_with_headers(response, "text/event-stream"));
}

enum MHD_Result streams_open(Streams *streams, struct MHD_Connection *connection,
                             const CachedGame *game, const Token *token) {
    const char *known = request_header(connection, "Last-Event-ID");
    return open_stream(streams, connection,
                       &(Stream){.key = game->key,
                                 .token = *token,
                                 .revision = known ? strtoll(known, NULL, 10) : -1,
                                 .news = game->is_claimable ? STREAM_STALE : 0});
}

enum MHD_Result streams_open_for_user(Streams *streams, struct MHD_Connection *connection,
                                      int64_t user, const Token *token) {
    return open_stream(streams, connection,
                       &(Stream){.key = key_of_user(user), .token = *token, .of_user = true});
}

static void tell(Stream *stream, StreamNews news) {
    stream->news |= news;
    if (stream->asleep) set_asleep(stream, false);
}

void streams_tell(Streams *streams, GameKey key) {
    for (Stream *stream = streams->buckets[key_slot(key, STREAM_BUCKETS)]; stream;
         stream = stream->next)
        if (key_equal(stream->key, key)) tell(stream, STREAM_CHANGED);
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
