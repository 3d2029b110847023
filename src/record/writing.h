/* What the writers of records share. */
#ifndef TTT_RECORD_WRITING_H
#define TTT_RECORD_WRITING_H

#include "record/record.h"

void record_append(char out[RECORD_TEXT_SIZE], const char *format, ...) TTT_PRINTF(2, 3);

/* Opens the tree, and leaves its first node open for a comment. */
void record_write_sgf_root(const ttt_table *table, char out[RECORD_TEXT_SIZE]);

#endif
