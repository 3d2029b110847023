#include "remote/transfer.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/terminal.h"

enum {
    MOST_ANSWER_BYTES = 1 << 20,
    CONNECT_SECONDS = 8,
    ANSWER_SECONDS = 15,
    SILENCE_SECONDS = 35, /* a server's heartbeat comes every 15 */
    FIRST_PAUSE_MS = 100,
    LONGEST_PAUSE_MS = 2000,
    MOST_FAILURES = 18,
    TOO_MANY_REQUESTS = 429,
};

static RemoteNews news_of(const Transfer *transfer, int status) {
    return (RemoteNews){
        .purpose = transfer->request.purpose, .serial = transfer->request.serial, .status = status};
}

static int status_of(const Transfer *transfer) {
    long status = 0;
    transfer->curl->easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

static void report_event(void *context, const char *data, size_t size) {
    Transfer *transfer = context;
    RemoteNews news = news_of(transfer, 200);
    news.body = json_loadb(data, size, 0, NULL);
    transfer->failures = 0;
    transfer->report(transfer->context, &news);
}

static void note_life(Transfer *transfer) {
    transfer->silent_at =
        transfer->request.manner == WATCH ? os_now() + 1000 * SILENCE_SECONDS : TTT_NEVER;
}

bool transfer_has_gone_silent(const Transfer *transfer, ttt_time now) {
    return now >= transfer->silent_at;
}

static size_t receive(const char *bytes, size_t one, size_t size, void *context) {
    (void)one;
    Transfer *transfer = context;
    note_life(transfer);
    if (transfer->request.manner == WATCH && status_of(transfer) == 200)
        return event_stream_feed(&transfer->events, bytes, size, report_event, transfer) ? size : 0;
    size_t total = transfer->answer_size + size;
    char *answer = total <= MOST_ANSWER_BYTES ? realloc(transfer->answer, total + 1) : NULL;
    if (!answer) return 0;
    memcpy(answer + transfer->answer_size, bytes, size);
    transfer->answer = answer;
    transfer->answer_size = total;
    return size;
}

/* libcurl verifies certificates and follows no redirect unless it is told otherwise. */
static void set_connection_options(const Curl *curl, CURL *easy, bool stream) {
    const char *authorities = getenv("SSL_CERT_FILE");
    if (authorities && authorities[0]) curl->easy_setopt(easy, CURLOPT_CAINFO, authorities);
    curl->easy_setopt(easy, CURLOPT_USERAGENT, "tictactoe/" TTT_VERSION);
    curl->easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl->easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl->easy_setopt(easy, CURLOPT_TIMEOUT, stream ? 0L : (long)ANSWER_SECONDS);
    curl->easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
}

bool transfer_begin(Transfer *transfer, CURLM *multi) {
    const Curl *curl = transfer->curl;
    const RemoteRequest *request = &transfer->request;
    CURL *easy = transfer->easy = curl->easy_init();
    if (!easy) return false;
    note_life(transfer);
    char authorization[TOKEN_SIZE + 32];
    transfer->headers = curl->slist_append(NULL, "Content-Type: application/json");
    if (transfer->headers && request->token[0])
        curl->slist_append(transfer->headers,
                           ttt_format(authorization, sizeof authorization,
                                      "Authorization: Bearer %s", request->token));
    set_connection_options(curl, easy, request->manner == WATCH);
    curl->easy_setopt(easy, CURLOPT_URL, request->url);
    if (link_is_nearby(request->url)) curl->easy_setopt(easy, CURLOPT_PROXY, "");
    curl->easy_setopt(easy, CURLOPT_CUSTOMREQUEST, request->method);
    if (request->body[0]) curl->easy_setopt(easy, CURLOPT_POSTFIELDS, request->body);
    curl->easy_setopt(easy, CURLOPT_HTTPHEADER, transfer->headers);
    curl->easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl->easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    curl->easy_setopt(easy, CURLOPT_ERRORBUFFER, transfer->curl_error);
    return curl->multi_add_handle(multi, easy) == CURLM_OK;
}

void transfer_drop(Transfer *transfer, CURLM *multi) {
    if (!transfer->easy) return;
    transfer->curl->multi_remove_handle(multi, transfer->easy);
    transfer->curl->easy_cleanup(transfer->easy);
    transfer->curl->slist_free_all(transfer->headers);
    free(transfer->answer);
    transfer->easy = NULL;
    transfer->answer = NULL;
    transfer->answer_size = 0;
    memset(&transfer->events, 0, sizeof transfer->events);
}

void transfer_fail(const Transfer *transfer, const char *cause) {
    RemoteNews news = news_of(transfer, 0);
    ttt_format(news.error, sizeof news.error, _("Cannot reach the server: %s"), cause);
    transfer->report(transfer->context, &news);
}

static void report_answer(const Transfer *transfer, int status) {
    RemoteNews news = news_of(transfer, status);
    news.body =
        json_loadb(transfer->answer ? transfer->answer : "", transfer->answer_size, 0, NULL);
    if (status == 200 && !json_is_object(news.body)) news.status = 502;
    if (news.status != 200)
        ttt_format(news.error, sizeof news.error,
                   _("That is not a Tic-Tac-Toe server's answer (HTTP %d)"), status);
    transfer->report(transfer->context, &news);
}

/* The failures that a mistyped address brings are worded for players. */
static const char *cause_of(const Transfer *transfer, CURLcode result) {
    switch (result) {
    case CURLE_URL_MALFORMAT:
    case CURLE_COULDNT_RESOLVE_HOST: return _("there is no such address");
    case CURLE_COULDNT_CONNECT:
    case CURLE_OPERATION_TIMEDOUT: return _("nothing answers at that address");
    case CURLE_PEER_FAILED_VERIFICATION: return _("its certificate cannot be trusted");
    case CURLE_SSL_CONNECT_ERROR: return _("it does not answer to https");
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR: return _("the connection was lost");
    default:
        return transfer->curl_error[0] ? transfer->curl_error
                                       : transfer->curl->easy_strerror(result);
    }
}

bool transfer_settle(Transfer *transfer, CURLcode result, ttt_time now) {
    Manner manner = transfer->request.manner;
    int status = result == CURLE_OK ? status_of(transfer) : 0;
    bool passing = status == 0 || status >= 500 ||
                   (manner == WATCH && (status == 200 || status == TOO_MANY_REQUESTS));
    bool again = passing && (manner == WATCH ||
                             (manner == SEND_PATIENTLY && transfer->failures < MOST_FAILURES));
    if (again && manner == WATCH)
        transfer_fail(transfer, _("the connection was lost"));
    else if (!again && status == 0)
        transfer_fail(transfer, cause_of(transfer, result));
    else if (!again)
        report_answer(transfer, status);
    transfer->retry_at =
        now + ttt_min(FIRST_PAUSE_MS << ttt_min(transfer->failures++, 8), LONGEST_PAUSE_MS);
    return again;
}
