/* The command line of the server. */
#ifndef TTT_SERVER_OPTIONS_H
#define TTT_SERVER_OPTIONS_H

#include "os/arguments.h"
#include "server/http/http.h"
#include "server/mail/options.h"

typedef struct {
    HttpOptions http;
    MailOptions mail;
    int64_t claim_after;     /* seconds */
    const char *data_folder; /* NULL for the usual one */
    const char *backup_file; /* if not NULL, make this backup instead of serving */
} Options;

TTT_MUST_USE Request options_parse(Arguments *arguments, Options *options);
const char *options_help(void);

#endif
