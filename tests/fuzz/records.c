/* A file as it is imported: its encoding, the project's own format, and bare lists of moves. */
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading(bytes, size, (ttt_board){0});
    check_reading(bytes, size, ttt_board_ultimate());
    return 0;
}
