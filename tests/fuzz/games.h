/* What must hold of reading games, in any format. */
#ifndef TTT_TESTS_FUZZ_GAMES_H
#define TTT_TESTS_FUZZ_GAMES_H

#include "fuzz.h"

/* The bytes are refused in safe words, or give legal games that can be written and read back. */
void check_reading(const void *bytes, size_t size, ttt_board board);

/* The same for `start` and then the bytes, which keeps every input within one format. */
void check_reading_after(const char *start, const void *bytes, size_t size);

#endif
