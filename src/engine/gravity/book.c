#include "engine/gravity/book.h"

#include <stdlib.h>

#include "core/embedded.h"
#include "engine/gravity/bits.h"

extern const ttt_embedded ttt_book_files[];

uint64_t ttt_book_entry(const ttt_position *position, int move) {
    ttt_frame frame = frame_of(BOOK_BOARD);
    uint64_t code = code_of(marks_of(position)), column = (uint64_t)(move % frame.width);
    uint64_t entry = code << BOOK_COLUMN_BITS | column;
    uint64_t mirror = mirrored(&frame, code) << BOOK_COLUMN_BITS | (frame.width - 1 - column);
    return mirror < entry ? mirror : entry;
}

static int compare(const void *wanted, const void *bytes) {
    uint64_t entry = 0;
    for (int i = 0; i < BOOK_ENTRY_BYTES; i++) entry = entry << 8 | ((const uint8_t *)bytes)[i];
    return (*(const uint64_t *)wanted > entry) - (*(const uint64_t *)wanted < entry);
}

int ttt_book_move(const ttt_position *position) {
    if (!ttt_board_equal(position->board, BOOK_BOARD)) return TTT_NO_CELL;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0; i < count; i++) {
        uint64_t entry = ttt_book_entry(position, moves[i]);
        if (bsearch(&entry, ttt_book_files->bytes, ttt_book_files->size / BOOK_ENTRY_BYTES,
                    BOOK_ENTRY_BYTES, compare))
            return moves[i];
    }
    return TTT_NO_CELL;
}
