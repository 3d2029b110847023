/* A table as a browser stores it, and all that the page can then do with it. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const ACTIONS[] = {"start-over", "withdraw", "move",
                                          "reply",      "time-out", "come-back"};
    char *text = fuzz_text(bytes, size), written[SAVED_TABLE_SIZE], rewritten[SAVED_TABLE_SIZE];
    ttt_table table;
    if (saved_table_read(text, &table)) {
        require_legal(&table.match);
        REQUIRE(saved_table_read(saved_table_write(&table, written), &table));
        REQUIRE(strcmp(saved_table_write(&table, rewritten), written) == 0);
        REQUIRE(*table_act(text, ACTIONS[size % TTT_COUNT(ACTIONS)], 0, 1e12) == '{');
    }
    free(text);
    return 0;
}
