/* The game itself, which runs when no command is named. */
#ifndef TTT_CLI_PLAY_H
#define TTT_CLI_PLAY_H

#include "cli/session.h"

void run_play(Session *session);

#endif
