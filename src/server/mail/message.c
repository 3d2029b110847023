#include "server/mail/message.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/format.h"
#include "server/mail/mime.h"

enum { LINE_SIZE = 2 * TTT_NAME_SIZE };

/* strftime would name the day and month in the locale's language. */
static void put_date(FILE *out, int64_t now) {
    time_t seconds = (time_t)(now / 1000);
    struct tm date;
    gmtime_r(&seconds, &date);
    fprintf(out, "Date: %.3s, %02d %.3s %d %02d:%02d:%02d +0000\r\n",
            &"SunMonTueWedThuFriSat"[3 * date.tm_wday], date.tm_mday,
            &"JanFebMarAprMayJunJulAugSepOctNovDec"[3 * date.tm_mon], 1900 + date.tm_year,
            date.tm_hour, date.tm_min, date.tm_sec);
}

static const char *subject(const Digest *digest, char out[LINE_SIZE]) {
    const Notice *first = &digest->notices[0];
    if (digest->count == 0) return "Do you want mail about your games?";
    if (digest->count > 1)
        return ttt_format(out, LINE_SIZE, "News of %d of your games", digest->count);
    if (first->cancelled)
        return ttt_format(out, LINE_SIZE, "Your game against %s was cancelled", first->opponent);
    return ttt_format(out, LINE_SIZE, "Your turn against %s", first->opponent);
}

static void put_headers(FILE *out, const Sender *sender, const Digest *digest, int64_t now) {
    put_date(out, now);
    fprintf(out, "From: Tic-Tac-Toe <%s>\r\nTo: %s\r\n", sender->from, digest->address);
    mime_header(out, "Subject", subject(digest, (char[LINE_SIZE]){0}));
    fprintf(out, "Message-ID: <%s%s>\r\n", key_random().text, strrchr(sender->from, '@'));
    fprintf(out, "List-Unsubscribe: <%s" STOP_PATH "/%s>\r\n", sender->site, digest->token.text);
    /* RFC 8058 allows one click only with an https link. */
    if (strncmp(sender->site, "https:", strlen("https:")) == 0)
        fputs("List-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n", out);
    fputs("Auto-Submitted: auto-generated\r\n"
          "MIME-Version: 1.0\r\n"
          "Content-Type: text/plain; charset=utf-8\r\n"
          "Content-Transfer-Encoding: quoted-printable\r\n\r\n",
          out);
}

static TTT_PRINTF(2, 3) void put_line(FILE *out, const char *format, ...) {
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    mime_line(out, ttt_vformat(line, sizeof line, format, values));
    va_end(values);
}

/* It may reach a stranger, so it holds nothing that the user typed, not even the name. */
static void put_question(FILE *out, const Sender *sender, const Digest *digest) {
    put_line(out, "This address was given for a Tic-Tac-Toe account at %s.", sender->site);
    mime_line(out, "");
    mime_line(out, "If that was you, confirm it to be reminded when it is your turn:");
    put_line(out, "%s" CONFIRM_PATH "/%s", sender->site, digest->token.text);
    mime_line(out, "");
    mime_line(out, "If not, there is nothing to do. To be sure that you are never asked again:");
    put_line(out, "%s" STOP_PATH "/%s", sender->site, digest->token.text);
}

static void put_news(FILE *out, const Sender *sender, const Digest *digest) {
    put_line(out, "Hello %s,", digest->name);
    for (int i = 0; i < digest->count; i++) {
        const Notice *notice = &digest->notices[i];
        mime_line(out, "");
        if (notice->cancelled)
            put_line(out, "Your game against %s was cancelled:", notice->opponent);
        else
            put_line(out, "It is your turn against %s:", notice->opponent);
        put_line(out, "%s/game/%s", sender->site, notice->key.text);
    }
    mime_line(out, "");
    mime_line(out, "You get at most one of these mails a day. To stop them:");
    put_line(out, "%s" STOP_PATH "/%s", sender->site, digest->token.text);
}

char *message_write(const Sender *sender, const Digest *digest, int64_t now) {
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out) return NULL;
    put_headers(out, sender, digest, now);
    (digest->count > 0 ? put_news : put_question)(out, sender, digest);
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed) return text;
    free(text);
    return NULL;
}
