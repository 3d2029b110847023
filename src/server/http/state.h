/* What the files of this folder share. All of it belongs to the loop's thread. */
#ifndef TTT_SERVER_STATE_H
#define TTT_SERVER_STATE_H

#include "server/http/http.h"
#include "server/http/rates.h"
#include "server/http/site.h"
#include "server/http/streams.h"

struct Http {
    HttpOptions options;
    Backing backing;
    char url[URL_SIZE];
    struct MHD_Daemon *daemon;
    Site site;
    Cache cache;
    Streams streams;
    Rates rates;
    int connections;
    int in_flight; /* requests that have begun and are not yet answered in full */
    int writing;   /* those of them that the writer has */
    bool stopping;
};

#endif
