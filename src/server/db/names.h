/* Names that look alike. */
#ifndef TTT_SERVER_NAMES_H
#define TTT_SERVER_NAMES_H

#include "core/unicode.h"

/* What to take an unusual space for, since it may look like a space or like nothing at all. */
typedef enum { ODD_SPACES_SHOW, ODD_SPACES_VANISH } OddSpaces;

/* A clean name's key without what cannot be seen, and with single spaces between its words. It is
 * empty for a name that looks blank. */
void name_plain_key(const char *name, OddSpaces spaces, char out[TTT_NAME_KEY_SIZE]);

bool names_look_alike(const char *a, const char *b);

/* As an unnamed guest is shown, or with the mark that follows a guest's name. */
bool name_looks_like_a_guests(const char *name);

#endif
