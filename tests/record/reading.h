/* Short ways to say what a text reads as. */
#ifndef TTT_TESTS_RECORD_READING_H
#define TTT_TESTS_RECORD_READING_H

#include "record/record.h"
#include "support/test.h"

enum { SAMPLE_COUNT = 10 };

/* These read one of the files beside the tests, and return its size. */
size_t load_file(const char *name, char out[RECORD_TEXT_SIZE]);
size_t load_sample(int index, char out[RECORD_TEXT_SIZE]);

/* These fail the test unless there is just one game. */
ttt_table read_bytes(const char *bytes, size_t size);
ttt_table read_game(const char *text);

/* `moves` has one space between squares. */
void assert_moves(ttt_table table, const char *moves);

/* `games` is each game's moves, with " | " between games. `part_of_warning` may be NULL. */
void assert_games(const char *text, const char *games, const char *part_of_warning);

/* Returns `out`. */
char *write_sgf(const ttt_table *table, char out[RECORD_TEXT_SIZE]);

void assert_same_game(const ttt_table *a, const ttt_table *b);
void assert_refused(const char *text, const char *part_of_error);

#endif
