/* Mail's settings, from the command line and the environment. */
#ifndef TTT_SERVER_MAIL_OPTIONS_H
#define TTT_SERVER_MAIL_OPTIONS_H

#include "os/arguments.h"
#include "server/mail/smtp.h"

typedef struct {
    Relay relay; /* its URL is NULL if mail is off */
    const char *from;
    int64_t remind_after; /* seconds */
    bool confirmed_only;
} MailOptions;

enum { LONGEST_REMIND_AFTER = 365 * 24 * 60 * 60 };

#define MAIL_DEFAULTS ((MailOptions){.from = "tictactoe@localhost", .remind_after = 24 * 60 * 60})

/* After the command line: adds what the environment says, and refuses what cannot work. */
void mail_options_finish(Arguments *arguments, MailOptions *options);

#endif
