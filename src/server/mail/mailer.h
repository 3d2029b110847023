/* The thread that sends mail, so that no request waits for a mail server. */
#ifndef TTT_SERVER_MAILER_H
#define TTT_SERVER_MAILER_H

#include "server/db/writer.h"
#include "server/mail/options.h"

typedef struct Mailer Mailer;

/* `folder` holds the database. Links lead to `site`, which has no slash at its end and, like the
 * options, must outlive the mailer. NULL on failure. */
Mailer *mailer_start(const MailOptions *options, const char *site, const char *folder,
                     Writer *writer);

/* Takes NULL too. Call it before the writer stops. */
void mailer_stop(Mailer *mailer);

#endif
