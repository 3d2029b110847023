/* A translated text, returned by value so that `.text` can stand as an argument. */
#ifndef TTT_WORDS_SENTENCE_H
#define TTT_WORDS_SENTENCE_H

#include "core/base.h"

typedef struct {
    char text[1024];
} Sentence;

Sentence sentence(const char *format, ...) TTT_PRINTF(1, 2);

#endif
