#include "server/mail/options.h"

#include <stdlib.h>

#include "os/system.h"
#include "server/db/users.h"

/* NULL if it is unset or empty. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void mail_options_finish(Arguments *arguments, MailOptions *options) {
    if (!email_is_valid(options->from))
        arguments_refuse(arguments, "--mail-from takes a plain address, as in game@example.org");
    Relay *relay = &options->relay;
    if (!relay->url) return;
    relay->user = variable("TTT_SMTP_USER");
    relay->password = variable("TTT_SMTP_PASSWORD");
    relay->ca_file = variable("TTT_SMTP_CA_FILE");
    const char *fault = smtp_url_fault(relay->url);
    if (fault) arguments_refuse(arguments, "%s", fault);
    if (!relay->user != !relay->password)
        arguments_refuse(arguments, "set both TTT_SMTP_USER and TTT_SMTP_PASSWORD, or neither");
    if (relay->ca_file && os_file_size(relay->ca_file) <= 0)
        arguments_refuse(arguments, "TTT_SMTP_CA_FILE: '%s' is missing or empty", relay->ca_file);
}
