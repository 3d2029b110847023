/* What libmicrohttpd and SQLite give with nothing added, for comparison with the server.
 *
 * Usage: bench_bare_server FILE
 * It prints its address and runs until stdin ends. Every reply is empty. A request for /commit
 * first changes a row of FILE, in a synced commit of its own. */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char SETUP[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                            "CREATE TABLE counter (value); INSERT INTO counter VALUES (0)";

typedef struct {
    sqlite3_stmt *change;
    struct MHD_Response *empty;
} Bare;

static bool commit(sqlite3_stmt *change) {
    sqlite3_step(change);
    return sqlite3_reset(change) == SQLITE_OK;
}

/* NOLINTBEGIN(readability-non-const-parameter): the library sets the signature */
static enum MHD_Result answer(void *data, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **state) {
    (void)method, (void)version, (void)body, (void)body_size;
    Bare *bare = data;
    /* A reply to the first call would close the connection. */
    if (!*state) {
        *state = bare;
        return MHD_YES;
    }
    bool ok = strcmp(url, "/commit") != 0 || commit(bare->change);
    return MHD_queue_response(connection, ok ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE,
                              bare->empty);
}
/* NOLINTEND(readability-non-const-parameter) */

static bool serve(Bare *bare) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, answer, bare,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!daemon) return false;
    printf("http://127.0.0.1:%d/\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    while (getchar() != EOF) continue;
    MHD_stop_daemon(daemon);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: bench_bare_server FILE\n", stderr);
        return 2;
    }
    sqlite3 *database = NULL;
    Bare bare = {.empty = MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT)};
    bool ok = bare.empty && sqlite3_open(argv[1], &database) == SQLITE_OK &&
              sqlite3_exec(database, SETUP, NULL, NULL, NULL) == SQLITE_OK &&
              sqlite3_prepare_v2(database, "UPDATE counter SET value = value + 1", -1, &bare.change,
                                 NULL) == SQLITE_OK &&
              serve(&bare);
    if (!ok) fprintf(stderr, "Cannot serve (SQLite: %s)\n", sqlite3_errmsg(database));
    sqlite3_finalize(bare.change);
    sqlite3_close(database);
    if (bare.empty) MHD_destroy_response(bare.empty);
    return !ok;
}
