/* An RIF record, after the name of its outermost element. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading_after("<database>", bytes, size);
    return 0;
}
