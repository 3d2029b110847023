/* An SGF record, after its opening. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading_after("(;", bytes, size);
    return 0;
}
