/* The words and numbers of a protocol line. Blanks may stand around any of them. */
#ifndef TTT_GOMOCUP_WORDS_H
#define TTT_GOMOCUP_WORDS_H

#include "core/base.h"

bool words_ended(const char *text);

/* Steps over `word`, in either letter case, if it comes next. */
bool words_take(const char **text, const char *word);

/* Whether the text is just `count` whole numbers with commas between. A huge one stops growing. */
TTT_MUST_USE bool words_numbers(const char *text, int64_t *numbers, int count);

#endif
