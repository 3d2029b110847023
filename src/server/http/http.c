#include "server/http/http.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/format.h"
#include "os/terminal.h"
#include "server/db/log.h"
#include "server/http/exchange.h"
#include "server/http/state.h"

enum {
    /* libmicrohttpd keeps the headers, a copy of the cookies and some 64 bytes for each. */
    CONNECTION_BYTES = 3 * MOST_HEADER_BYTES,
    SPARE_CONNECTIONS = 64, /* past the limit, these are accepted only to be told so */
    SPARE_FILES = 64,
    HEARTBEAT_MS = 15000,
    GRACE_MS = 5000,
};

static void fit_file_limit(HttpOptions *options) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    rlim_t spare = SPARE_CONNECTIONS + SPARE_FILES, wanted = options->most_connections + spare;
    if (files.rlim_cur >= wanted) return;
    files.rlim_cur = wanted < files.rlim_max ? wanted : files.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur == wanted) return;
    options->most_connections = ttt_max(1, (int)files.rlim_cur - (int)spare);
    log_line("The limit on open files allows only %d connections", options->most_connections);
}

static void count_connection(void *data, struct MHD_Connection *connection, void **context,
                             enum MHD_ConnectionNotificationCode change) {
    (void)connection;
    Http *http = data;
    http->connections += change == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
    /* Only those that came past the limit are refused, not those that were here first. */
    *context = http->connections > http->options.most_connections ? http : NULL;
}

/* "%00" would cut a C string short, so it becomes another control character, which is refused. */
static size_t unescape(void *data, struct MHD_Connection *connection, char *text) {
    (void)data, (void)connection;
    size_t length = MHD_http_unescape(text);
    for (size_t i = 0; i < length; i++)
        if (!text[i]) text[i] = '\1';
    return length;
}

static struct MHD_Daemon *start_daemon(Http *http, int listener) {
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, exchange_handle, http,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(http->options.most_connections + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)http->options.idle_seconds,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, http,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, http,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_END);
    // clang-format on
}

Http *http_start(const HttpOptions *options, Backing backing, char error[ERROR_SIZE]) {
    Http *http = calloc(1, sizeof *http);
    if (!http) {
        ttt_copy(error, ERROR_SIZE, "out of memory");
        return NULL;
    }
    http->options = *options;
    http->backing = backing;
    http->cache.database = backing.database;
    site_prepare(&http->site);
    rates_start(&http->rates);
    fit_file_limit(&http->options);
    int listener = streams_start(&http->streams, &http->cache)
                       ? address_listen(&http->options.address, options->port)
                       : -1;
    if (listener >= 0) http->daemon = start_daemon(http, listener);
    int cause = errno;
    address_url(&http->options.address, http->url);
    if (http->daemon) return http;
    ttt_format(error, ERROR_SIZE, "cannot listen on %s: %s", http->url, strerror(cause));
    streams_stop(&http->streams);
    free(http);
    return NULL;
}

const char *http_url(const Http *http) {
    return http->url;
}

const char *http_public_url(const Http *http) {
    return http->options.public_origin.url[0] ? http->options.public_origin.url : http->url;
}

/* The cache is put right first, so that whoever hears of a change then reads it too. */
static void hear_from_writer(Http *http) {
    Results results = writer_collect(http->backing.writer);
    for (int i = 0; i < results.changed.count; i++) {
        cache_forget(&http->cache, results.changed.keys[i]);
        streams_tell(&http->streams, results.changed.keys[i]);
    }
    free(results.changed.keys);
    if (results.incomplete) {
        cache_clear(&http->cache);
        streams_tell_all(&http->streams, STREAM_CHANGED);
    }
    if (results.wants_computer) computer_nudge(http->backing.computer);
    for (Task *task = results.finished, *next; task; task = next) {
        next = task->next;
        exchange_written(http, task);
    }
}

static void begin_stopping(Http *http) {
    if (http->stopping) return;
    http->stopping = true;
    writer_dismiss_timekeeper(http->backing.writer);
    MHD_socket listener = MHD_quiesce_daemon(http->daemon);
    if (listener != MHD_INVALID_SOCKET) close(listener);
    streams_tell_all(&http->streams, STREAM_ENDING);
}

static void run_daemon(Http *http) {
    MHD_run(http->daemon);
    cache_end_reading(&http->cache);
}

/* Waits until there is something to do, or `until`, and does it. */
static void turn(Http *http, ttt_time until) {
    Alarm *alarm = http->backing.alarm;
    int network = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd waits[] = {{network, POLLIN, 0},
                             {alarm->bell, POLLIN, 0},
                             {alarm->signals, POLLIN, 0},
                             {http->streams.sleepers, POLLIN, 0}};
    MHD_UNSIGNED_LONG_LONG daemon_ms;
    ttt_time ms = until - os_now();
    if (MHD_get_timeout(http->daemon, &daemon_ms) == MHD_YES)
        ms = ttt_sooner(ms, (ttt_time)daemon_ms);
    poll(waits, TTT_COUNT(waits), ms > 0 ? (int)ms : 0);
    if (waits[1].revents && alarm_take_ring(alarm)) hear_from_writer(http);
    if (waits[2].revents && alarm_take_signal(alarm)) begin_stopping(http);
    if (waits[3].revents) streams_end_abandoned(&http->streams);
    run_daemon(http);
}

void http_serve(Http *http) {
    for (ttt_time heartbeat = os_now() + HEARTBEAT_MS; !http->stopping; turn(http, heartbeat)) {
        if (os_now() < heartbeat) continue;
        streams_tell_all(&http->streams, STREAM_HEARTBEAT);
        run_daemon(http);
        heartbeat = os_now() + HEARTBEAT_MS;
    }
    /* A slow client is given up on in the end, but a change that the writer holds never is. */
    for (ttt_time end = os_now() + GRACE_MS; http->in_flight > 0 && os_now() < end;)
        turn(http, end);
    while (http->writing > 0) turn(http, os_now() + GRACE_MS);
}

void http_stop(Http *http) {
    if (!http) return;
    MHD_stop_daemon(http->daemon);
    streams_stop(&http->streams);
    cache_clear(&http->cache);
    free(http);
}
