/* The order in which mixed text is drawn, read off the places of the caret. */
#include <string.h>

#include "desktop/view/bidi.h"
#include "desktop/view/text.h"
#include "support/test.h"

/* `order` lists the words' numbers as they stand from left to right. */
static void assert_order(const char *text, const char *order) {
    Typesetter *typesetter = typesetter_open();
    TextStyle style = {.size = 40};
    int ends[8], count = 0;
    for (int at = 0; at <= (int)strlen(text); at++)
        if (text[at] == ' ' || !text[at]) ends[count++] = text_caret(typesetter, text, at, style);
    typesetter_close(typesetter);
    assert_int_equal(count, strlen(order));
    for (int i = 1; i < count; i++) assert_true(ends[order[i - 1] - '1'] < ends[order[i] - '1']);
}

TEST(words_around_a_number_keep_their_direction) {
    assert_order("אאאא 7 בב", "321");
    assert_order("علي ١٢٣", "21");
    assert_order("Ann 7 Bob", "123");
}

TEST(a_sentence_runs_rightward_around_such_a_name) {
    assert_order("אאאא 7 בב to move", "32145");
    assert_order("אא against בב גג", "1243");
    assert_order("1. אא בב", "132");
    assert_order("אא … wins", "213");
}

TEST(digits_run_rightward_in_any_script) {
    BidiLine line;
    bidi_read(&line, "ع ١٢!");
    assert_int_equal(line.count, 5);
    assert_memory_equal(line.levels, ((int8_t[]){1, 1, 2, 2, 1}), 5);
}

RUN_TESTS(CASE(words_around_a_number_keep_their_direction),
          CASE(a_sentence_runs_rightward_around_such_a_name),
          CASE(digits_run_rightward_in_any_script))
