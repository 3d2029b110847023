#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/options.h"
#include "os/i18n.h"
#include "os/process.h"

static void follow_stored_language(Store *store) {
    int language = LANGUAGE_OF_LOCALE;
    if (store_setting(store, "language", &language) == STORE_OK) i18n_choose(language);
}

static void run(const Command *command, Session *session) {
    if (session->json) i18n_choose(LANGUAGE_ENGLISH); /* scripts read it */
    if (!(command->options & OPTION_BIT(OPTION_DATA))) {
        command->run(session);
    } else if ((session->store = store_open(session->data))) {
        if (!session->json) follow_stored_language(session->store);
        command->run(session);
        store_close(session->store);
    } else {
        session_fail(session, "%s", strerror(ENOMEM));
    }
}

int main(int argc, char **argv) {
    os_process_start(argv[0]);
    i18n_start();
    Arguments arguments = {.count = argc, .words = argv};
    Session session;
    const Command *command = NULL;
    switch (options_parse(&arguments, &session, &command)) {
    case REQUEST_RUN: run(command, &session); break;
    case REQUEST_HELP: fputs(commands_help(), stdout); break;
    case REQUEST_VERSION: puts(PROGRAM " " TTT_VERSION); break;
    case REQUEST_WRONG:
        fprintf(stderr, _("%s: %s\nTry '%s --help'.\n"), PROGRAM, arguments.error, PROGRAM);
        return 2;
    }
    session_flush(&session);
    if (session.fatal[0]) fprintf(stderr, PROGRAM ": %s\n", session.fatal);
    return session.failed ? 1 : 0;
}
