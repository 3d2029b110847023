/* The rankings command: how everyone has done, or one player against each level. */
#ifndef TTT_CLI_RANKINGS_H
#define TTT_CLI_RANKINGS_H

#include "cli/session.h"

void run_rankings(Session *session);

#endif
