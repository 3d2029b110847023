/* Lists of moves with their titles, links and results, alone and after PlayOK's tags. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading_after("Title\n", bytes, size);
    check_reading_after("[Black \"Ann\"]\n[GameType \"61,", bytes, size);
    return 0;
}
