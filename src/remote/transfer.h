/* One request over its attempts. It belongs to the remote's thread. */
#ifndef TTT_REMOTE_TRANSFER_H
#define TTT_REMOTE_TRANSFER_H

#include "remote/curl_calls.h"
#include "remote/event_stream.h"
#include "remote/remote.h"

typedef struct Transfer {
    struct Transfer *next;
    RemoteRequest request;
    const Curl *curl;
    void (*report)(void *context, const RemoteNews *news); /* takes the news's body over */
    void *context;
    int failures;
    ttt_time retry_at;
    /* The attempt under way, if `easy` is not NULL. */
    CURL *easy;
    struct curl_slist *headers;
    ttt_time silent_at; /* when a stream that says nothing more counts as lost */
    char curl_error[CURL_ERROR_SIZE];
    char *answer;
    size_t answer_size;
    EventStream events;
} Transfer;

TTT_MUST_USE bool transfer_begin(Transfer *transfer, CURLM *multi);

/* Ends the attempt under way, if there is one, and reports nothing. */
void transfer_drop(Transfer *transfer, CURLM *multi);

/* Reports how an attempt ended, or sets the time of the next. Says whether there is a next. */
bool transfer_settle(Transfer *transfer, CURLcode result, ttt_time now);

bool transfer_has_gone_silent(const Transfer *transfer, ttt_time now);
void transfer_fail(const Transfer *transfer, const char *cause);

#endif
