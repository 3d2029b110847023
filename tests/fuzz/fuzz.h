/* What the fuzz targets share. */
#ifndef TTT_TESTS_FUZZ_H
#define TTT_TESTS_FUZZ_H

#include "core/match.h"

/* Unlike assert, it does not depend on the build type. */
#define REQUIRE(property) ((property) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #property))

_Noreturn void fuzz_fail(const char *file, int line, const char *property);

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The input as a string with no room to spare, so that ASan sees any overrun. Free it. */
char *fuzz_text(const void *bytes, size_t size);

/* The text up to the next `separator`, which is overwritten. `*rest` moves past it. */
char *fuzz_cut(char **rest, char separator);

bool is_same_text(const char *a, const char *b);
bool is_safe_to_show(const char *text);

/* Its moves obey the rules and lead to its position, and nobody forfeits a decided game. */
void require_legal(const ttt_match *match);

#endif
