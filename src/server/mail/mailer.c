#include "server/mail/mailer.h"

#include <curl/curl.h>
#include <stdlib.h>

#include "os/system.h"
#include "os/worker.h"
#include "server/db/log.h"
#include "server/mail/mail_job.h"
#include "server/mail/message.h"

struct Mailer {
    const Relay *relay;
    Sender sender;
    MailJob job;
    Worker worker;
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

static int step(void *data) {
    Mailer *mailer = data;
    if (mailer->stopping) return WORKER_IDLE;
    worker_unlock(&mailer->worker);
    bool more = mail_job_step(&mailer->job, os_wall_ms());
    worker_lock(&mailer->worker);
    return more ? WORKER_AGAIN : (int)mail_job_period(&mailer->job);
}

static void release(Mailer *mailer) {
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
    if (mailer->job.reader && worker_start(&mailer->worker, step, mailer)) return mailer;
    release(mailer);
    return NULL;
}

void mailer_stop(Mailer *mailer) {
    if (!mailer) return;
    mailer->stopping = true;
    worker_stop(&mailer->worker);
    release(mailer);
}
