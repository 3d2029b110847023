/* Taking a whole request to the API to the thread that runs its handler, and answering it. */
#ifndef TTT_SERVER_DISPATCH_H
#define TTT_SERVER_DISPATCH_H

#include "server/http/state.h"

typedef struct {
    Http *http;
    struct MHD_Connection *connection;
    const Route *route;
    Call call;
    Task task;
    ListJob job;
    bool returned; /* from another thread, with its answer */
    char *body;
    size_t size; /* how much has come, which past the limit is more than `body` holds */
} Exchange;

enum MHD_Result dispatch(Exchange *exchange, const char *method, const char *path);

#endif
