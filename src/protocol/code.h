/* The short code of an invitation, which a friend can type. */
#ifndef TTT_PROTOCOL_CODE_H
#define TTT_PROTOCOL_CODE_H

#include "core/base.h"

enum { CODE_LENGTH = 6 };

/* No two of these look alike, and without vowels they spell no word. */
#define CODE_ALPHABET "CDFHJKMNPRTVWXY34679"

typedef struct {
    char text[CODE_LENGTH + 1];
} JoinCode;

/* Reads it in either case, and passes over spaces and dashes. */
TTT_MUST_USE bool code_parse(const char *text, JoinCode *code);

#endif
