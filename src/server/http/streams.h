/* Server-sent events. A stream keeps no queue: it is told that its game changed, and sends the game
 * as it is when the client is ready, so a slow client costs no memory. */
#ifndef TTT_SERVER_STREAMS_H
#define TTT_SERVER_STREAMS_H

#include "server/http/cache.h"
#include "server/http/response.h"

enum { STREAM_BUCKETS = 4096 };

typedef struct Stream Stream;

typedef struct {
    Cache *cache;
    /* Called when a client with a token stops following a game that has a clock. */
    void (*left)(void *data, GameKey key, const Token *token);
    void *data;
    int64_t next_expiry; /* the time of day when a game that was sent first goes stale */
    Stream *buckets[STREAM_BUCKETS];
    int sleepers; /* an epoll of their sockets, which is ready when a client has left */
    bool ending;
    bool woken; /* one has been resumed since the loop last cleared this */
} Streams;

typedef enum {
    STREAM_CHANGED = 1,
    STREAM_HEARTBEAT = 2,
    STREAM_ENDING = 4,
    STREAM_STALE = 8
} StreamNews;

/* Set the first three members first. False on failure, with the cause in errno. */
TTT_MUST_USE bool streams_start(Streams *streams);
void streams_stop(Streams *streams);

enum MHD_Result streams_open(Streams *streams, struct MHD_Connection *connection,
                             const CachedGame *game, const Token *token);

/* A stream that only says when any game of that user has changed. It ends with the token. */
enum MHD_Result streams_open_for_user(Streams *streams, struct MHD_Connection *connection,
                                      int64_t user, const Token *token);

/* Tells a game's streams that it changed. */
void streams_tell(Streams *streams, GameKey key);
void streams_tell_all(Streams *streams, StreamNews news);

/* Sends again each game that time alone has changed. */
void streams_refresh(Streams *streams, int64_t now);

/* Ends the streams whose clients have left, for when `sleepers` is ready. */
void streams_end_abandoned(Streams *streams);

#endif
