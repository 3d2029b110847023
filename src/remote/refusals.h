/* A server refuses in English. This puts the refusals that a player can meet in their language. */
#ifndef TTT_REMOTE_REFUSALS_H
#define TTT_REMOTE_REFUSALS_H

#include <stddef.h>

/* Returns `out`. One that is not known stays as it is. */
const char *refusal_translate(const char *message, char *out, size_t size);

#endif
