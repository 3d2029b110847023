/* A table as the browser stores it: whole numbers with spaces between, of which the first is the
 * version. Browsers keep these, so every later release must read them. */
#ifndef TTT_WASM_SAVED_TABLE_H
#define TTT_WASM_SAVED_TABLE_H

#include "core/codec.h"
#include "table/table.h"

enum {
    SAVED_TABLE_SIZE =
        512 + 4 * (TTT_SEATS * (TTT_NAME_SIZE + TTT_MARK_SIZE) + sizeof(ttt_play_code))
};

/* Returns `out`. */
char *saved_table_write(const ttt_table *table, char out[SAVED_TABLE_SIZE]);

/* False for what is damaged, or comes from a later release. */
TTT_MUST_USE bool saved_table_read(const char *text, ttt_table *table);

#endif
