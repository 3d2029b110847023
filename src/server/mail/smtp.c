#include "server/mail/smtp.h"

#include <curl/curl.h>
#include <string.h>
#include <time.h>

#include "core/format.h"
#include "server/mail/reply.h"

enum { CONNECT_SECONDS = 30, SEND_SECONDS = 120, GRACE_SECONDS = 2 };
enum { REPLY_LOGIN_NEEDED = 530, REPLY_ENCRYPTION_NEEDED = 538 };

typedef struct {
    const char *rest;
    size_t left;
    bool recipient_named;
    char refusal[1024]; /* a permanent one, with its lines joined */
    bool quitting;
    const atomic_bool *stop;
    time_t grace_ends;
} Transfer;

static bool has_part(CURLU *url, CURLUPart part) {
    char *text = NULL;
    bool found = curl_url_get(url, part, &text, 0) == CURLUE_OK;
    curl_free(text);
    return found;
}

const char *smtp_url_fault(const char *text) {
    const char *fault = NULL;
    CURLU *url = curl_url();
    bool is_smtp = curl_strnequal(text, "smtp://", strlen("smtp://")) ||
                   curl_strnequal(text, "smtps://", strlen("smtps://"));
    if (!is_smtp || curl_url_set(url, CURLUPART_URL, text, 0) != CURLUE_OK)
        fault = "--smtp takes smtp://HOST[:PORT] or smtps://HOST[:PORT]";
    else if (has_part(url, CURLUPART_USER) || has_part(url, CURLUPART_PASSWORD))
        fault = "--smtp takes no login: set TTT_SMTP_USER and TTT_SMTP_PASSWORD";
    curl_url_cleanup(url);
    return fault;
}

/* libcurl doubles the dots that begin lines. */
static size_t read_message(char *out, size_t size, size_t count, void *data) {
    Transfer *transfer = data;
    size_t length = size * count < transfer->left ? size * count : transfer->left;
    memcpy(out, transfer->rest, length);
    transfer->rest += length;
    transfer->left -= length;
    return length;
}

static bool begins(const char *text, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

/* libcurl tells neither which command was refused nor in what words, except in this trace. */
static int follow_commands(CURL *curl, curl_infotype kind, char *text, size_t size, void *data) {
    (void)curl;
    Transfer *transfer = data;
    if (kind == CURLINFO_HEADER_OUT) {
        transfer->recipient_named |= begins(text, size, "RCPT ");
        transfer->quitting |= begins(text, size, "QUIT");
    } else if (kind == CURLINFO_HEADER_IN && !transfer->quitting && begins(text, size, "5")) {
        size_t used = strlen(transfer->refusal);
        ttt_format(transfer->refusal + used, sizeof transfer->refusal - used, "%.*s ", (int)size,
                   text);
    }
    return 0;
}

/* The answer to a message that has gone is worth a short wait: without it the mail goes twice. */
static int should_abort(void *data, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                        curl_off_t sent) {
    (void)to_get, (void)got, (void)to_send, (void)sent;
    Transfer *transfer = data;
    if (!atomic_load(transfer->stop)) return false;
    if (!transfer->grace_ends) transfer->grace_ends = time(NULL) + GRACE_SECONDS;
    return transfer->left > 0 || time(NULL) >= transfer->grace_ends;
}

static CURLcode allow_only_mail(CURL *curl) {
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    return curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
#else
    return curl_easy_setopt(curl, CURLOPT_PROTOCOLS, (long)(CURLPROTO_SMTP | CURLPROTO_SMTPS));
#endif
}

static bool set_relay(CURL *curl, const Relay *relay) {
    long tls = relay->user ? CURLUSESSL_ALL : CURLUSESSL_TRY;
    return !(curl_easy_setopt(curl, CURLOPT_URL, relay->url) || allow_only_mail(curl) ||
             curl_easy_setopt(curl, CURLOPT_PROXY, "") ||
             curl_easy_setopt(curl, CURLOPT_USE_SSL, tls) ||
             curl_easy_setopt(curl, CURLOPT_USERNAME, relay->user) ||
             curl_easy_setopt(curl, CURLOPT_PASSWORD, relay->password) ||
             (relay->ca_file && curl_easy_setopt(curl, CURLOPT_CAINFO, relay->ca_file)));
}

static void set_transfer(CURL *curl, Transfer *transfer) {
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_message);
    curl_easy_setopt(curl, CURLOPT_READDATA, transfer);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, follow_commands);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, transfer);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, should_abort);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, transfer);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)SEND_SECONDS);
    /* So that QUIT is part of this transfer, and can be cut short like the rest. */
    curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L);
}

static SendOutcome outcome_of(CURLcode code, long reply, const Transfer *transfer) {
    if (code == CURLE_OK) return SEND_ACCEPTED;
    bool wants_login = reply >= REPLY_LOGIN_NEEDED && reply <= REPLY_ENCRYPTION_NEEDED;
    if (!transfer->recipient_named || wants_login) return SEND_UNREACHED;
    return reply_blame(transfer->refusal) == BLAMES_MAIL ? SEND_REFUSED : SEND_DEFERRED;
}

static const char *advice(const Transfer *transfer) {
    switch (reply_blame(transfer->refusal)) {
    case BLAMES_SENDER: return "; the sender is refused, so check --mail-from";
    case BLAMES_SETUP: return "; check that the mail server lets this machine send";
    default: return "";
    }
}

static SendResult perform(CURL *curl, Transfer *transfer) {
    char detail[CURL_ERROR_SIZE] = "";
    long reply = 0;
    set_transfer(curl, transfer);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, detail);
    CURLcode code = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, NULL);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply);

    SendResult result = {.outcome = outcome_of(code, reply, transfer)};
    const char *cause = detail[0] ? detail : curl_easy_strerror(code);
    if (reply)
        ttt_format(result.reason, sizeof result.reason, "%s (last reply %ld)%s", cause, reply,
                   result.outcome == SEND_DEFERRED ? advice(transfer) : "");
    else
        ttt_copy(result.reason, sizeof result.reason, cause);
    return result;
}

SendResult smtp_send(const Relay *relay, const char *from, const char *to, const char *message,
                     const atomic_bool *stop) {
    SendResult result = {.outcome = SEND_UNREACHED};
    Transfer transfer = {.rest = message, .left = strlen(message), .stop = stop};
    CURL *curl = curl_easy_init();
    struct curl_slist *recipients = curl_slist_append(NULL, to);
    if (curl && recipients && set_relay(curl, relay) &&
        curl_easy_setopt(curl, CURLOPT_MAIL_FROM, from) == CURLE_OK &&
        curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients) == CURLE_OK)
        result = perform(curl, &transfer);
    else
        ttt_copy(result.reason, sizeof result.reason, "libcurl could not be set up");
    curl_easy_cleanup(curl);
    curl_slist_free_all(recipients);
    return result;
}
