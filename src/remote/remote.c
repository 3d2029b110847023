#include "remote/remote.h"

#include <stdlib.h>

#include "os/i18n.h"
#include "os/terminal.h"
#include "os/worker.h"
#include "remote/transfer.h"

enum { FOR_EVER_MS = 86400000 };

struct Remote {
    Worker worker;
    void (*wake)(void);
    RemoteNews *taken; /* the caller's */
    /* The worker's lock guards these. */
    Transfer *posted;
    RemoteNews *news;
    bool closing; /* set before the worker is stopped, which cannot wake it from libcurl */
    /* These are the thread's. It sets `multi` under the lock. */
    Curl curl;
    CURLM *multi; /* NULL without libcurl */
    Transfer *transfers;
};

static void free_news(RemoteNews *news) {
    if (news) json_decref(news->body);
    free(news);
}

static void report(void *context, const RemoteNews *news) {
    Remote *remote = context;
    RemoteNews *copy = malloc(sizeof *copy);
    if (!copy) {
        json_decref(news->body);
        return;
    }
    *copy = *news;
    worker_lock(&remote->worker);
    RemoteNews **end = &remote->news;
    while (*end) end = &(*end)->next;
    *end = copy;
    worker_unlock(&remote->worker);
    remote->wake();
}

static void append(Transfer **list, Transfer *transfer) {
    while (*list) list = &(*list)->next;
    *list = transfer;
}

static void remove_at(Remote *remote, Transfer **link) {
    Transfer *transfer = *link;
    *link = transfer->next;
    transfer_drop(transfer, remote->multi);
    free(transfer);
}

/* A stream lasts only until another is asked for. */
static bool is_superseded(const Transfer *transfer) {
    if (transfer->request.manner != WATCH) return false;
    for (const Transfer *later = transfer->next; later; later = later->next)
        if (later->request.manner == WATCH) return true;
    return !transfer->request.url[0];
}

/* Says whether the transfer lives on, and brings `wake` forward to when it next needs care. */
static bool tend(Remote *remote, Transfer *transfer, ttt_time *wake) {
    if (is_superseded(transfer)) return false;
    ttt_time now = os_now();
    if (transfer->easy && transfer_has_gone_silent(transfer, now)) {
        transfer_settle(transfer, CURLE_OPERATION_TIMEDOUT, now);
        transfer_drop(transfer, remote->multi);
    }
    if (!transfer->easy && now >= transfer->retry_at &&
        !(remote->multi && transfer_begin(transfer, remote->multi))) {
        transfer_fail(transfer, remote->multi ? _("out of memory") : _("libcurl is not installed"));
        return false;
    }
    *wake = ttt_sooner(*wake, transfer->easy ? transfer->silent_at : transfer->retry_at);
    return true;
}

static ttt_time tend_all(Remote *remote) {
    ttt_time wake = os_now() + FOR_EVER_MS;
    for (Transfer **link = &remote->transfers; *link;) {
        if (tend(remote, *link, &wake))
            link = &(*link)->next;
        else
            remove_at(remote, link);
    }
    return wake;
}

static void settle_finished(Remote *remote) {
    for (CURLMsg *message; (message = remote->curl.multi_info_read(remote->multi, &(int){0}));) {
        Transfer **link = &remote->transfers;
        while (*link && (*link)->easy != message->easy_handle) link = &(*link)->next;
        if (!*link) continue;
        if (transfer_settle(*link, message->data.result, os_now()))
            transfer_drop(*link, remote->multi);
        else
            remove_at(remote, link);
    }
}

/* The thread sleeps in libcurl while it has transfers, and otherwise in its worker. The caller
 * holds the lock. */
static void ring(Remote *remote) {
    if (remote->multi) remote->curl.multi_wakeup(remote->multi);
    worker_signal(&remote->worker);
}

static void load_curl(Remote *remote) {
    worker_unlock(&remote->worker);
    CURLM *multi = curl_calls_load(&remote->curl) ? remote->curl.multi_init() : NULL;
    worker_lock(&remote->worker);
    remote->multi = multi;
}

static void advance_transfers(Remote *remote) {
    ttt_time ms = tend_all(remote) - os_now();
    if (!remote->transfers) return;
    remote->curl.multi_poll(remote->multi, NULL, 0, ms > 0 ? (int)ms : 0, NULL);
    remote->curl.multi_perform(remote->multi, &(int){0});
    settle_finished(remote);
}

static int serve(void *data) {
    Remote *remote = data;
    if (remote->posted && !remote->multi) load_curl(remote);
    append(&remote->transfers, remote->posted);
    remote->posted = NULL;
    if (remote->closing || !remote->transfers) return WORKER_IDLE;
    worker_unlock(&remote->worker);
    advance_transfers(remote);
    worker_lock(&remote->worker);
    return WORKER_AGAIN;
}

Remote *remote_start(void (*wake)(void)) {
    Remote *remote = calloc(1, sizeof *remote);
    if (!remote) return NULL;
    remote->wake = wake;
    if (worker_start(&remote->worker, serve, remote)) return remote;
    free(remote);
    return NULL;
}

void remote_stop(Remote *remote) {
    if (!remote) return;
    worker_lock(&remote->worker);
    remote->closing = true;
    ring(remote);
    worker_unlock(&remote->worker);
    worker_stop(&remote->worker);
    while (remote->transfers) remove_at(remote, &remote->transfers);
    if (remote->multi) remote->curl.multi_cleanup(remote->multi);
    free_news(remote->taken);
    for (RemoteNews *news = remote->news, *next; news; news = next) {
        next = news->next;
        free_news(news);
    }
    free(remote);
}

void remote_send(Remote *remote, const RemoteRequest *request) {
    Transfer *transfer = calloc(1, sizeof *transfer);
    if (!transfer) return;
    transfer->request = *request;
    transfer->curl = &remote->curl;
    transfer->report = report;
    transfer->context = remote;
    worker_lock(&remote->worker);
    append(&remote->posted, transfer);
    ring(remote);
    worker_unlock(&remote->worker);
}

const RemoteNews *remote_take(Remote *remote) {
    free_news(remote->taken);
    worker_lock(&remote->worker);
    remote->taken = remote->news;
    if (remote->taken) remote->news = remote->taken->next;
    worker_unlock(&remote->worker);
    return remote->taken;
}
