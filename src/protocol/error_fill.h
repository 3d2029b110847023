/* Putting an error's values into its words. */
#ifndef TTT_PROTOCOL_ERROR_FILL_H
#define TTT_PROTOCOL_ERROR_FILL_H

#include <jansson.h>

/* Writes an error's text with each "{name}" replaced by that member of `args`, which may be NULL.
 * The result is safe to show. Returns `out`. */
char *error_fill(const char *text, const json_t *args, char *out, size_t size);

#endif
