/* Writing UTF-8 into buffers of fixed size. What does not fit is cut between characters. */
#ifndef TTT_CORE_FORMAT_H
#define TTT_CORE_FORMAT_H

#include <stdarg.h>

#include "core/base.h"

/* These return `out`, so that they can stand as an argument. `size` is at least 1. */
char *ttt_format(char *out, size_t size, const char *format, ...) TTT_PRINTF(3, 4);
char *ttt_vformat(char *out, size_t size, const char *format, va_list values) TTT_PRINTF(3, 0);
char *ttt_copy(char *out, size_t size, const char *text);

/* Where the character that ends at byte `offset` begins. */
size_t ttt_utf8_previous(const char *text, size_t offset);

#endif
