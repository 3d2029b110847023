#include "server/mail/reply.h"

#include <string.h>
#include <strings.h>

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool starts_with_any(const char *text, const char *const *starts) {
    while (*starts && !starts_with(text, *starts)) starts++;
    return *starts != NULL;
}

/* Addresses are passed over: one may be sender@example.org. */
static bool mentions(const char *text, const char *const *words) {
    while (*(text += strspn(text, " -"))) {
        size_t length = strcspn(text, " ");
        if (!memchr(text, '@', length) && starts_with_any(text, words)) return true;
        text += length;
    }
    return false;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Postfix and others hold back their refusal of the sender or the client until RCPT, and may give
 * it any code. So a mail is given up only when the reply points at the mail and at nothing else.
 * The dotted codes are those of RFC 3463. */
Blame reply_blame(const char *line) {
    if (line[0] != '5' || strspn(line, "0123456789") != 3) return BLAMES_NOBODY;
    const char *text = line + 3 + strspn(line + 3, " -");
    if (mentions(text, WORDS("sender", "5.1.7", "5.1.8", "5.2.252"))) return BLAMES_SENDER;
    if (mentions(text, WORDS("relay ", "relaying", "helo", "client", "auth")) &&
        !starts_with(text, "5.1.1 "))
        return BLAMES_SETUP;
    if (starts_with_any(text, WORDS("5.1.", "5.2.", "5.6.")) ||
        mentions(text, WORDS("recipient", "spam")))
        return BLAMES_MAIL;
    bool no_mailbox = starts_with_any(line, WORDS("550", "551", "552", "553"));
    return no_mailbox && !starts_with(text, "5.") ? BLAMES_MAIL : BLAMES_SETUP;
}
