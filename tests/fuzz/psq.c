/* A Piskvork record, after its first word. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading_after("Piskvorky ", bytes, size);
    return 0;
}
