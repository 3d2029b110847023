#include "cli/session.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"

void session_fail(Session *session, const char *format, ...) {
    session->failed = true;
    va_list values;
    va_start(values, format);
    ttt_vformat(session->fatal, sizeof session->fatal, format, values);
    va_end(values);
}

void session_flush(Session *session) {
    if (session->unheard || (fflush(stdout) == 0 && !ferror(stdout))) return;
    session->unheard = true;
    if (errno != EPIPE) session_fail(session, _("cannot write the output: %s"), strerror(errno));
}

bool session_goes_on(const Session *session) {
    return !session->unheard && !session->fatal[0];
}
