/* The HTTP server: one thread that answers short reads itself, and hands lists to the lister and
 * changes to the writer. */
#ifndef TTT_SERVER_HTTP_H
#define TTT_SERVER_HTTP_H

#include "server/api/call.h"
#include "server/db/hasher.h"
#include "server/http/address.h"
#include "server/http/alarm.h"
#include "server/http/origin.h"
#include "server/play/computer.h"

enum { ERROR_SIZE = 8192 };

typedef struct {
    Address address;
    int port;
    int most_connections, most_per_address;
    int idle_seconds;
    Origin public_origin; /* zeroed unless given */
    Address proxy;        /* likewise */
    Policy policy;
    int64_t expire_after; /* milliseconds */
} HttpOptions;

/* What it borrows. The databases are for its use alone. */
typedef struct {
    Database *database, *for_lists;
    Writer *writer;
    Computer *computer;
    Alarm *alarm;
    Hasher *hasher;
} Backing;

typedef struct Http Http;

/* NULL on failure, with the cause in `error`. */
Http *http_start(const HttpOptions *options, Backing backing, char error[ERROR_SIZE]);

/* Where it listens, and where its users reach it. Neither has a slash at its end. */
const char *http_url(const Http *http);
const char *http_public_url(const Http *http);

/* Serves until it is signalled to stop and has finished what was in flight. */
void http_serve(Http *http);

/* Takes NULL too. */
void http_stop(Http *http);

#endif
