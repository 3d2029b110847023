/* The export command: writes stored games as records. */
#ifndef TTT_CLI_EXPORT_H
#define TTT_CLI_EXPORT_H

#include "cli/session.h"

void run_export(Session *session);

#endif
