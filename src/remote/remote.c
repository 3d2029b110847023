#include "remote/remote.h"

#include <pthread.h>
#include <stdlib.h>

#include "os/i18n.h"
#include "os/terminal.h"
#include "remote/transfer.h"

enum { FOR_EVER_MS = 86400000 };

struct Remote {
    pthread_t thread;
    void (*wake)(void);
    RemoteNews *taken; /* the caller's */
    pthread_mutex_t lock;
    pthread_cond_t bell; /* what the thread waits for if there is no libcurl */
    /* The lock guards these. */
    Transfer *posted;
    RemoteNews *news;
    bool stopping;
    /* These are the thread's. It sets `multi` once, under the lock. */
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
    pthread_mutex_lock(&remote->lock);
    RemoteNews **end = &remote->news;
    while (*end) end = &(*end)->next;
    *end = copy;
    pthread_mutex_unlock(&remote->lock);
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

static void await_bell(Remote *remote) {
    pthread_mutex_lock(&remote->lock);
    while (!remote->posted && !remote->stopping) pthread_cond_wait(&remote->bell, &remote->lock);
    pthread_mutex_unlock(&remote->lock);
}

/* The caller holds the lock. */
static void ring(Remote *remote) {
    if (remote->multi) remote->curl.multi_wakeup(remote->multi);
    pthread_cond_signal(&remote->bell);
}

static void await_work(Remote *remote, ttt_time wake) {
    if (!remote->multi) {
        await_bell(remote);
        return;
    }
    ttt_time ms = wake - os_now();
    remote->curl.multi_poll(remote->multi, NULL, 0, ms > 0 ? (int)ms : 0, NULL);
    remote->curl.multi_perform(remote->multi, &(int){0});
    settle_finished(remote);
}

/* False when it is time to stop. */
static bool take_posted(Remote *remote) {
    pthread_mutex_lock(&remote->lock);
    append(&remote->transfers, remote->posted);
    remote->posted = NULL;
    bool going = !remote->stopping;
    pthread_mutex_unlock(&remote->lock);
    return going;
}

static void *serve(void *data) {
    Remote *remote = data;
    CURLM *multi = curl_calls_load(&remote->curl) ? remote->curl.multi_init() : NULL;
    pthread_mutex_lock(&remote->lock);
    remote->multi = multi;
    pthread_mutex_unlock(&remote->lock);
    while (take_posted(remote)) await_work(remote, tend_all(remote));
    while (remote->transfers) remove_at(remote, &remote->transfers);
    if (remote->multi) remote->curl.multi_cleanup(remote->multi);
    return NULL;
}

Remote *remote_start(void (*wake)(void)) {
    Remote *remote = malloc(sizeof *remote);
    if (!remote) return NULL;
    *remote =
        (Remote){.wake = wake, .lock = PTHREAD_MUTEX_INITIALIZER, .bell = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&remote->thread, NULL, serve, remote) == 0) return remote;
    free(remote);
    return NULL;
}

void remote_stop(Remote *remote) {
    if (!remote) return;
    pthread_mutex_lock(&remote->lock);
    remote->stopping = true;
    ring(remote);
    pthread_mutex_unlock(&remote->lock);
    pthread_join(remote->thread, NULL);
    while (remote_take(remote)) continue;
    pthread_cond_destroy(&remote->bell);
    free(remote);
}

void remote_send(Remote *remote, const RemoteRequest *request) {
    Transfer *transfer = calloc(1, sizeof *transfer);
    if (!transfer) return;
    transfer->request = *request;
    transfer->curl = &remote->curl;
    transfer->report = report;
    transfer->context = remote;
    pthread_mutex_lock(&remote->lock);
    append(&remote->posted, transfer);
    ring(remote);
    pthread_mutex_unlock(&remote->lock);
}

const RemoteNews *remote_take(Remote *remote) {
    free_news(remote->taken);
    pthread_mutex_lock(&remote->lock);
    remote->taken = remote->news;
    if (remote->taken) remote->news = remote->taken->next;
    pthread_mutex_unlock(&remote->lock);
    return remote->taken;
}
