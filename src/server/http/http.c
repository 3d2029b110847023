#include "server/http/http.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/format.h"
#include "os/system.h"
#include "os/terminal.h"
#include "server/db/log.h"
#include "server/http/departures.h"
#include "server/http/exchange.h"
#include "server/http/site.h"
#include "server/http/state.h"

enum {
    /* libmicrohttpd keeps the headers, a copy of the cookies and some 64 bytes for each. */
    CONNECTION_BYTES = 3 * MOST_HEADER_BYTES,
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
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0,
        connections_accept, &http->connections, exchange_handle, http,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(http->options.most_connections + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)http->options.idle_seconds,
        MHD_OPTION_NOTIFY_CONNECTION, connections_notice, &http->connections,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, http,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_END);
    // clang-format on
}

/* False on failure, with the cause in errno. */
static bool start_parts(Http *http) {
    const Backing *backing = &http->backing;
    http->cache.database = backing->database;
    http->cache.writer = backing->writer;
    http->cache.now = &http->now;
    http->streams.cache = &http->cache;
    http->streams.left = departure_report;
    http->streams.data = http;
    http->lister =
        (Lister){.database = backing->for_lists, .alarm = backing->alarm, .now = &http->now};
    http->holdings.secret = client_secret();
    http->timekeeper = timekeeper_new(os_now());
    http->sweeper = sweeper_new(http->options.expire_after, os_now());
    connections_start(&http->connections, &http->options, &http->holdings);
    http->options.policy.plays_locally = site_has_play();
    rates_start(&http->rates);
    return streams_start(&http->streams) && lister_start(&http->lister);
}

Http *http_start(const HttpOptions *options, Backing backing, char error[ERROR_SIZE]) {
    Http *http = calloc(1, sizeof *http);
    if (!http) {
        ttt_copy(error, ERROR_SIZE, "out of memory");
        return NULL;
    }
    http->options = *options;
    http->backing = backing;
    fit_file_limit(&http->options);
    int listener = start_parts(http) ? address_listen(&http->options.address, options->port) : -1;
    if (listener >= 0) http->daemon = start_daemon(http, listener);
    int cause = errno;
    address_url(&http->options.address, http->url);
    if (http->daemon) return http;
    ttt_format(error, ERROR_SIZE, "cannot listen on %s: %s", http->url, strerror(cause));
    http_stop(http);
    return NULL;
}

const char *http_url(const Http *http) {
    return http->url;
}

const char *http_public_url(const Http *http) {
    return public_url_of(http);
}

/* The cache is put right first, so that whoever hears of a change then reads it too. */
static void hear_from_writer(Http *http) {
    Results results = writer_collect(http->backing.writer);
    const Changes *changes = &results.changes;
    for (int i = 0; i < changes->keys.count; i++) {
        cache_forget(&http->cache, changes->keys.keys[i]);
        streams_tell(&http->streams, changes->keys.keys[i]);
    }
    free(changes->keys.keys);
    if (changes->incomplete) {
        cache_clear(&http->cache);
        streams_tell_all(&http->streams, STREAM_CHANGED);
    }
    if (changes->wants_computer) computer_nudge(http->backing.computer);
    timekeeper_hear(&http->timekeeper, &results);
    for (Task *task = results.finished, *next; task; task = next) {
        next = task->next;
        task->done(task->data);
    }
}

static void begin_stopping(Http *http) {
    if (http->stopping) return;
    http->stopping = http->timekeeper.dismissed = true;
    MHD_socket listener = MHD_quiesce_daemon(http->daemon);
    if (listener != MHD_INVALID_SOCKET) close(listener);
    streams_tell_all(&http->streams, STREAM_ENDING);
}

/* libmicrohttpd does not wake the loop for a connection that is resumed while it runs. */
static void run_daemon(Http *http) {
    do {
        http->streams.woken = false;
        MHD_run(http->daemon);
    } while (http->streams.woken);
    cache_end_reading(&http->cache);
}

static void read_clocks(Http *http) {
    timekeeper_tick(&http->timekeeper, os_now(), writer_busy_since(http->backing.writer));
    http->now = (Moment){os_wall_ms(), http->timekeeper.clock.reading};
}

static void submit_duties(Http *http) {
    if (http->stopping) return;
    Task *const tasks[] = {timekeeper_task(&http->timekeeper),
                           sweeper_task(&http->sweeper, os_now())};
    for (int i = 0; i < TTT_COUNT(tasks); i++)
        if (tasks[i]) writer_submit(http->backing.writer, tasks[i]);
}

/* How long the loop may sleep, if that is to end by `until`. */
static int patience(Http *http, ttt_time until) {
    ttt_time now = os_now();
    until = ttt_sooner(until, connections_close_late(&http->connections, now));
    until = ttt_sooner(until, timekeeper_next_wake(&http->timekeeper));
    if (!http->stopping) until = ttt_sooner(until, http->sweeper.due);
    ttt_time ms = ttt_sooner(until - now, http->streams.next_expiry - http->now.wall);
    MHD_UNSIGNED_LONG_LONG daemon_ms;
    if (MHD_get_timeout(http->daemon, &daemon_ms) == MHD_YES)
        ms = ttt_sooner(ms, (ttt_time)daemon_ms);
    return ms > 0 ? (int)ms : 0;
}

/* Waits until there is something to do, or `until`, and does it. */
static void turn(Http *http, ttt_time until) {
    Alarm *alarm = http->backing.alarm;
    int network = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd waits[] = {{network, POLLIN, 0},
                             {alarm->bell, POLLIN, 0},
                             {alarm->signals, POLLIN, 0},
                             {http->streams.sleepers, POLLIN, 0}};
    poll(waits, TTT_COUNT(waits), patience(http, until));
    read_clocks(http);
    if (waits[1].revents && alarm_take_ring(alarm)) {
        hear_from_writer(http);
        lister_hear(&http->lister);
    }
    if (waits[2].revents && alarm_take_signal(alarm)) begin_stopping(http);
    if (waits[3].revents) streams_end_abandoned(&http->streams);
    streams_refresh(&http->streams, http->now.wall);
    run_daemon(http);
    submit_duties(http);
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
    while (http->suspended > 0 || writer_holds_tasks(http->backing.writer))
        turn(http, os_now() + GRACE_MS);
}

void http_stop(Http *http) {
    if (!http) return;
    if (http->daemon) MHD_stop_daemon(http->daemon);
    lister_stop(&http->lister);
    streams_stop(&http->streams);
    cache_clear(&http->cache);
    free(http);
}
