/* Talking to a server, on a thread of its own. No call here waits for the network. */
#ifndef TTT_REMOTE_REMOTE_H
#define TTT_REMOTE_REMOTE_H

#include <jansson.h>

#include "remote/link.h"

enum { TOKEN_SIZE = 128, REMOTE_ERROR_SIZE = 400 };

typedef enum {
    SEND_ONCE,
    SEND_PATIENTLY, /* safe to repeat, so it is, for about half a minute, until it is answered */
    WATCH,          /* a stream of events, kept open until the next WATCH; no URL only ends it */
} Manner;

typedef struct {
    Manner manner;
    int purpose;     /* these two are the caller's own, */
    uint32_t serial; /* and come back with the news */
    char method[8], url[LINK_SIZE], token[TOKEN_SIZE];
    char body[4096]; /* JSON, or empty */
} RemoteRequest;

/* An answer, an event, or that a stream broke and is being opened again. */
typedef struct RemoteNews {
    struct RemoteNews *next;
    int purpose;
    uint32_t serial;
    int status;                    /* 0 if nothing was heard */
    json_t *body;                  /* may be NULL */
    char error[REMOTE_ERROR_SIZE]; /* why the status is not 200, unless the body says */
} RemoteNews;

typedef struct Remote Remote;

/* `wake` is called, on the thread, when there is news. NULL on failure. */
Remote *remote_start(void (*wake)(void));

/* Takes NULL too. What has not been answered is abandoned. */
void remote_stop(Remote *remote);

void remote_send(Remote *remote, const RemoteRequest *request);

/* The oldest news, valid until the next call; NULL if there is none. */
const RemoteNews *remote_take(Remote *remote);

#endif
