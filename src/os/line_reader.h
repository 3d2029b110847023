/* Lines of text from a file descriptor, in fixed memory. A line ends in LF, CRLF, CR or the end of
 * the input. The input is UTF-8, or UTF-16 if it starts with that byte order mark. */
#ifndef TTT_OS_LINE_READER_H
#define TTT_OS_LINE_READER_H

#include "core/base.h"

enum { LINE_MAX_BYTES = 65536 };

typedef enum {
    LINE_READ,
    LINE_BAD, /* this line is skipped, and the next can be read */
    LINE_END,
    LINE_LATE,   /* the deadline came first, and the unfinished line is dropped */
    LINE_FAILED, /* errno says why */
} LineStatus;

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Starts as {.descriptor = ...}. */
typedef struct {
    int descriptor;
    char text[LINE_MAX_BYTES + 1]; /* after LINE_READ, valid UTF-8; after LINE_BAD, raw bytes */
    char problem[256];             /* after LINE_BAD, the reason */
    uint64_t number;               /* of the latest line, from 1 */

    size_t length; /* of the line so far, of which `text` holds what fits */
    Encoding encoding;
    ttt_time deadline;
    bool after_cr, ended, failed, late;
    uint8_t buffer[4096];
    size_t taken, filled;
} LineReader;

/* Waits for no more than one line, so that a program can hold a dialogue over a pipe. */
TTT_MUST_USE LineStatus line_reader_next(LineReader *reader);
TTT_MUST_USE LineStatus line_reader_next_before(LineReader *reader, ttt_time deadline);

#endif
