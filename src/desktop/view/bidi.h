/* Which way each character of a line runs, by Unicode's bidirectional algorithm. */
#ifndef TTT_VIEW_BIDI_H
#define TTT_VIEW_BIDI_H

#include "core/base.h"

enum { BIDI_MOST_CODES = 1024 };

typedef struct {
    int count;
    uint32_t codes[BIDI_MOST_CODES];
    int offsets[BIDI_MOST_CODES + 1]; /* in bytes; the one after the last is the text's end */
    int8_t levels[BIDI_MOST_CODES];   /* an odd level runs leftward */
} BidiLine;

/* A byte that is not UTF-8 reads as U+FFFD. What does not fit is left out. */
void bidi_read(BidiLine *line, const char *text);

#endif
