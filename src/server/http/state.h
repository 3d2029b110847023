/* What the files of this folder share. All of it belongs to the loop's thread. */
#ifndef TTT_SERVER_STATE_H
#define TTT_SERVER_STATE_H

#include "server/http/connections.h"
#include "server/http/lister.h"
#include "server/http/rates.h"
#include "server/http/streams.h"
#include "server/play/sweeper.h"
#include "server/play/timekeeper.h"

struct Http {
    HttpOptions options;
    Backing backing;
    char url[URL_SIZE];
    struct MHD_Daemon *daemon;
    Cache cache;
    Streams streams;
    Rates rates;
    Holdings holdings;
    Connections connections;
    Lister lister;
    Timekeeper timekeeper;
    Sweeper sweeper;
    Moment now;    /* when this turn of the loop began */
    int in_flight; /* requests that have begun and are not yet answered in full */
    int suspended; /* those of them that another thread has */
    bool stopping;
};

static inline const char *public_url_of(const Http *http) {
    return http->options.public_origin.url[0] ? http->options.public_origin.url : http->url;
}

#endif
