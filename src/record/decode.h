/* From the bytes of a file to the one kind of text that the readers know. */
#ifndef TTT_RECORD_DECODE_H
#define TTT_RECORD_DECODE_H

#include "record/record.h"

/* Valid UTF-8 with no NUL, whose lines end in \n. The caller frees it. NULL after a failure. */
char *record_decode(Records *records, const char *bytes, size_t size);

#endif
