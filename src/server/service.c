#include "server/service.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "os/system.h"
#include "server/db/codes.h"
#include "server/db/log.h"
#include "server/db/soundness.h"
#include "server/mail/consent.h"
#include "server/mail/mailer.h"
#include "server/play/computer.h"
#include "server/play/timekeeper.h"

typedef struct {
    Database *for_writer, *for_loop, *for_lists;
    Alarm alarm;
    Writer *writer;
    Computer *computer;
    Hasher *hasher;
    Http *http;
    Mailer *mailer;
} Service;

static bool fail(char error[ERROR_SIZE], const char *cause) {
    ttt_copy(error, ERROR_SIZE, cause);
    return false;
}

/* This also makes the store, or upgrades it. */
static bool prepare_store(Database *database, char error[ERROR_SIZE]) {
    char advice[ADVICE_SIZE];
    return store_make_sound(database, advice) || fail(error, advice);
}

/* The cache and the event streams hear only of this server's changes. */
static bool claim_store(const Database *database, char error[ERROR_SIZE]) {
    char lock[OS_PATH_SIZE];
    if (os_claim(ttt_format(lock, sizeof lock, "%s.lock", database_path(database)))) return true;
    ttt_format(error, ERROR_SIZE, "another server is using %s; give this one its own --data",
               database_path(database));
    return false;
}

static bool open_store(Service *service, const char *folder, char error[ERROR_SIZE]) {
    service->for_writer = server_database_open(folder);
    if (!service->for_writer) return fail(error, "out of memory");
    /* A store that is there is claimed first, so that another server's is never upgraded under it.
     */
    bool exists = os_exists(database_path(service->for_writer));
    if ((exists && !claim_store(service->for_writer, error)) ||
        !prepare_store(service->for_writer, error) ||
        (!exists && !claim_store(service->for_writer, error)))
        return false;
    log_news(service->for_writer);
    service->for_loop = server_database_open(folder);
    service->for_lists = server_database_open(folder);
    return (service->for_loop && service->for_lists) || fail(error, "out of memory");
}

/* Nobody could move while the server was down, so no clock may run on. */
static void open_service(Transaction *transaction, void *data) {
    Terms *terms = data;
    terms->since = transaction->now;
    games_set_terms(transaction->database, *terms);
    timekeeper_stop_clocks(transaction);
    users_fill_plain_keys(transaction->database);
    codes_fill(transaction->database);
    consent_keep_old_stops(transaction->database);
}

static void switch_mail(Transaction *transaction, void *on) {
    outbox_switch(transaction->database, *(bool *)on);
}

static bool start_mail(Service *service, const Options *options, char error[ERROR_SIZE]) {
    bool on = options->mail.relay.url != NULL;
    if (!writer_run(service->writer, switch_mail, &on))
        return fail(error, "cannot write to the store");
    if (!on) {
        log_line("Mail is off; --smtp turns it on");
        return true;
    }
    service->mailer = mailer_start(&options->mail, http_public_url(service->http),
                                   options->data_folder, service->writer);
    return service->mailer || fail(error, "cannot start a thread");
}

static bool start(Service *service, const Options *options, char error[ERROR_SIZE]) {
    database_expect_threads();
    if (sodium_init() < 0) return fail(error, "there is no source of random numbers");
    if (!alarm_open(&service->alarm)) return fail(error, strerror(errno));
    if (!open_store(service, options->data_folder, error)) return false;
    service->writer = writer_start(service->for_writer, alarm_ring, &service->alarm);
    if (service->writer) service->computer = computer_start(options->data_folder, service->writer);
    if (!service->computer) return fail(error, "cannot start a thread");
    service->hasher = hasher_start(service->writer);
    if (!service->hasher) return fail(error, "cannot start a thread");
    Terms terms = {.claim_after = 1000 * options->claim_after,
                   .expire_after = options->http.expire_after};
    if (!writer_run(service->writer, open_service, &terms))
        return fail(error, "cannot write to the store");
    Backing backing = {service->for_loop, service->for_lists, service->writer,
                       service->computer, &service->alarm,    service->hasher};
    service->http = http_start(&options->http, backing, error);
    return service->http && start_mail(service, options, error);
}

static void stop(Service *service) {
    mailer_stop(service->mailer);
    computer_stop(service->computer);
    http_stop(service->http);
    hasher_stop(service->hasher);
    writer_stop(service->writer);
    alarm_close(&service->alarm);
    database_close(service->for_lists);
    database_close(service->for_loop);
    database_close(service->for_writer);
}

bool service_run(const Options *options, char error[ERROR_SIZE]) {
    Service service = {0};
    bool started = start(&service, options, error);
    if (started) {
        printf("Listening on %s/\n", http_url(service.http));
        fflush(stdout);
        http_serve(service.http);
    }
    stop(&service);
    return started;
}

bool service_backup(const Options *options, char error[ERROR_SIZE]) {
    Database *database = server_database_open(options->data_folder);
    if (!database) return fail(error, "out of memory");
    bool copied =
        database_copy(database, options->backup_file) || fail(error, database_error(database));
    database_close(database);
    return copied;
}
