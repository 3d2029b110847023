/* The games command: lists the stored games. */
#ifndef TTT_CLI_PAST_GAMES_H
#define TTT_CLI_PAST_GAMES_H

#include "cli/session.h"

void run_games(Session *session);

#endif
