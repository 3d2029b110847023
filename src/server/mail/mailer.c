#include "server/mail/mailer.h"

#include <curl/curl.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "os/system.h"
#include "server/db/log.h"
#include "server/mail/mail_job.h"
#include "server/mail/message.h"

enum { SECOND_NS = 1000000000 };

struct Mailer {
    const Relay *relay;
    Sender sender;
    MailJob job;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stop_asked;
    atomic_bool stopping;
};

static SendOutcome send_digest(const Digest *digest, int64_t now, void *data) {
    Mailer *mailer = data;
    char *message = message_write(&mailer->sender, digest, now);
    if (!message) return SEND_UNREACHED;
    SendResult result =
        smtp_send(mailer->relay, mailer->sender.from, digest->address, message, &mailer->stopping);
    free(message);
    if (result.outcome == SEND_REFUSED)
        log_line("Mail to %s was refused for good: %s", digest->name, result.reason);
    else if (result.outcome != SEND_ACCEPTED)
        log_line("Mail to %s will be tried again: %s", digest->name, result.reason);
    return result.outcome;
}

static void rest(Mailer *mailer) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    int64_t nanoseconds = until.tv_nsec + mail_job_period(&mailer->job) * (SECOND_NS / 1000);
    until.tv_sec += nanoseconds / SECOND_NS;
    until.tv_nsec = nanoseconds % SECOND_NS;
    pthread_mutex_lock(&mailer->lock);
    while (!mailer->stopping &&
           pthread_cond_timedwait(&mailer->stop_asked, &mailer->lock, &until) == 0)
        continue;
    pthread_mutex_unlock(&mailer->lock);
}

static void *run(void *data) {
    Mailer *mailer = data;
    while (!mailer->stopping)
        if (!mail_job_step(&mailer->job, os_wall_ms())) rest(mailer);
    return NULL;
}

static void prepare_rest(Mailer *mailer) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&mailer->stop_asked, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&mailer->lock, NULL);
}

static void release(Mailer *mailer) {
    pthread_mutex_destroy(&mailer->lock);
    pthread_cond_destroy(&mailer->stop_asked);
    database_close(mailer->job.reader);
    free(mailer);
    curl_global_cleanup();
}

Mailer *mailer_start(const MailOptions *options, const char *site, const char *folder,
                     Writer *writer) {
    Mailer *mailer = calloc(1, sizeof *mailer);
    if (!mailer || curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        free(mailer);
        return NULL;
    }
    mailer->relay = &options->relay;
    mailer->sender = (Sender){options->from, site};
    mailer->job.reader = server_database_open(folder);
    mailer->job.writer = writer;
    mailer->job.remind_after = options->remind_after * 1000;
    mailer->job.confirmed_only = options->confirmed_only;
    mailer->job.send = send_digest;
    mailer->job.data = mailer;
    prepare_rest(mailer);
    if (mailer->job.reader && pthread_create(&mailer->thread, NULL, run, mailer) == 0)
        return mailer;
    release(mailer);
    return NULL;
}

void mailer_stop(Mailer *mailer) {
    if (!mailer) return;
    pthread_mutex_lock(&mailer->lock);
    mailer->stopping = true;
    pthread_cond_signal(&mailer->stop_asked);
    pthread_mutex_unlock(&mailer->lock);
    pthread_join(mailer->thread, NULL);
    release(mailer);
}
