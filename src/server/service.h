/* Starting the server's parts, and stopping them in order. */
#ifndef TTT_SERVER_SERVICE_H
#define TTT_SERVER_SERVICE_H

#include "server/options.h"

/* Serves until SIGTERM or SIGINT. On failure both write the cause to `error`. */
TTT_MUST_USE bool service_run(const Options *options, char error[ERROR_SIZE]);
TTT_MUST_USE bool service_backup(const Options *options, char error[ERROR_SIZE]);

#endif
