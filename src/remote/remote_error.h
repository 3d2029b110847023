/* Why a request failed: as a key for the program, and in the player's language. */
#ifndef TTT_REMOTE_REMOTE_ERROR_H
#define TTT_REMOTE_REMOTE_ERROR_H

#include "protocol/errors.h"
#include "remote/remote.h"

/* ERR_NONE if the server gave no key that this release knows. */
Error remote_error(const RemoteNews *news);

/* Returns `out`, which is safe to show. */
const char *remote_error_text(const RemoteNews *news, char *out, size_t size);

#endif
