/* An old Gomocup record, after its players' names. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading_after("one\ntwo\n", bytes, size);
    return 0;
}
