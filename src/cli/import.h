/* The import command: adds the games in records to the store. */
#ifndef TTT_CLI_IMPORT_H
#define TTT_CLI_IMPORT_H

#include "cli/session.h"

void run_import(Session *session);

#endif
