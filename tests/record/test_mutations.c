/* Damaged samples are either refused in safe words, or read as a game that can be written again. */
#include <stdlib.h>
#include <string.h>

#include "reading.h"

enum { ROUNDS = 10000, LONGEST_SPLICE = 24 };

static size_t mutate(char *text, size_t size, ttt_random *random) {
    static const char SIGNS[] = "\n\r ()[];:,.\\-0159abhoBW";
    size_t at = ttt_random_below(random, (int)size), from = ttt_random_below(random, (int)size);
    size_t length = 1 + ttt_random_below(random, ttt_min(LONGEST_SPLICE, (int)(size - at)));
    switch (ttt_random_below(random, 5)) {
    case 0: text[at] = (char)ttt_random_next(random); return size;
    case 1: text[at] = SIGNS[ttt_random_below(random, sizeof SIGNS - 1)]; return size;
    case 2: return ttt_random_below(random, 4) ? size : at + 1;
    case 3:
        memmove(text + at + 1, text + at + length, size - at - length);
        return size - length + 1;
    default:
        memmove(text + from + length, text + from, size - from);
        memmove(text + from, text + at, length);
        return size + length;
    }
}

static void assert_playable(const ttt_table *table) {
    char text[RECORD_TEXT_SIZE];
    ttt_setup setup = ttt_table_setup(table);
    assert_int_equal(ttt_setup_check(&setup), TTT_ALLOWED);
    ttt_table again = read_game(record_write(table, text));
    assert_same_game(table, &again);
}

/* The copy has no room to spare, so that the sanitizer sees any reading past its end. */
static bool check(const char *text, size_t size) {
    char *exact = memcpy(malloc(size), text, size);
    Records records;
    bool read = records_parse(&records, exact, size, (ttt_board){0});
    free(exact);
    assert_int_equal(read, records.count > 0);
    assert_int_equal(read, records.error[0] == '\0');
    assert_int_equal(ttt_text_check(records.error), TTT_ALLOWED);
    for (int i = 0; i < records.count; i++) assert_playable(&records.tables[i]);
    records_free(&records);
    return read;
}

TEST(damage_never_gets_past_the_readers) {
    ttt_random random = {1};
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
        char clean[RECORD_TEXT_SIZE], text[RECORD_TEXT_SIZE];
        size_t whole = load_sample(sample, clean);
        int read = 0;
        for (int round = 0; round < ROUNDS; round++) {
            size_t size = whole;
            memcpy(text, clean, size);
            for (int i = round % 4; i >= 0; i--) size = mutate(text, size, &random);
            read += check(text, size);
        }
        assert_in_range(read, ROUNDS / 20, ROUNDS - ROUNDS / 20);
    }
}

RUN_TESTS(CASE(damage_never_gets_past_the_readers))
