#include "trainer/book_maker.h"

#include <stdlib.h>

#include "engine/gravity/book.h"
#include "engine/gravity/gravity.h"
#include "trainer/files.h"

enum {
    MOST_SEEN = 1 << 20,
    EASY_SHARE = 2, /* of the nodes. What follows so easy a proof is not looked at */
    AMPLE_MS = 24 * 60 * 60 * 1000,
};

typedef struct {
    uint64_t nodes;
    void *proofs;
    uint64_t seen[MOST_SEEN]; /* a hash table of positions */
    uint64_t entries[MOST_SEEN];
    size_t seen_count, count;
} Maker;

static bool is_new(Maker *maker, const ttt_position *position) {
    uint64_t key = key_with(1, ttt_book_entry(position, 0) >> BOOK_COLUMN_BITS),
             at = key % MOST_SEEN;
    while (maker->seen[at] && maker->seen[at] != key) at = (at + 1) % MOST_SEEN;
    if (maker->seen[at] || ++maker->seen_count > MOST_SEEN / 2) return false;
    maker->seen[at] = key;
    return true;
}

static void follow(Maker *maker, const ttt_position *position) {
    if (position->result != TTT_ONGOING || !is_new(maker, position)) return;
    ttt_budget budget = {.time_ms = AMPLE_MS, .nodes = maker->nodes};
    ttt_thought thought = ttt_engine_move(position, TTT_BEST, budget);
    if (thought.value && thought.nodes < maker->nodes / EASY_SHARE) return;
    if (thought.value && thought.nodes > 2 * maker->nodes)
        maker->entries[maker->count++] = ttt_book_entry(position, thought.move);
    if (!thought.value) {
        budget.proofs = &maker->proofs;
        thought = ttt_engine_solve(position, budget);
        maker->entries[maker->count++] = ttt_book_entry(position, thought.move);
    }
    ttt_position next = ttt_position_with(position, thought.move);
    int replies[TTT_MAX_CELLS], count = ttt_position_legal(&next, replies);
    for (int i = 0; i < count; i++) {
        ttt_position after = ttt_position_with(&next, replies[i]);
        follow(maker, &after);
    }
}

static int compare(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool save(Maker *maker, const char *path) {
    static uint8_t bytes[MOST_SEEN * BOOK_ENTRY_BYTES];
    qsort(maker->entries, maker->count, sizeof *maker->entries, compare);
    for (size_t i = 0; i < maker->count * BOOK_ENTRY_BYTES; i++)
        bytes[i] = (uint8_t)(maker->entries[i / BOOK_ENTRY_BYTES] >>
                             8 * (BOOK_ENTRY_BYTES - 1 - i % BOOK_ENTRY_BYTES));
    return file_save(path, bytes, maker->count * BOOK_ENTRY_BYTES);
}

bool book_make(const char *path, uint64_t nodes) {
    static Maker maker;
    if (!file_can_save(path)) return false;
    maker.nodes = nodes;
    ttt_position empty = ttt_position_new(BOOK_BOARD);
    follow(&maker, &empty);
    free(maker.proofs);
    if (maker.seen_count > MOST_SEEN / 2)
        return fail(path, "the book would be too large; allow more nodes");
    printf("%zu positions, of which %zu are in the book\n", maker.seen_count, maker.count);
    return save(&maker, path);
}
