/* The command line of tictactoe-cli. */
#ifndef TTT_CLI_OPTIONS_H
#define TTT_CLI_OPTIONS_H

#include "cli/commands.h"

/* Starts the session. With REQUEST_RUN, `command` is the one to run. */
TTT_MUST_USE Request options_parse(Arguments *arguments, Session *session, const Command **command);

#endif
