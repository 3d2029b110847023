#include <string.h>

#include "core/unicode.h"
#include "support/test.h"

static const char *cleaned(const char *text) {
    static char name[TTT_NAME_SIZE];
    assert_int_equal(ttt_name_clean(text, name), TTT_ALLOWED);
    return name;
}

static ttt_refusal refusal_of(const char *text) {
    char name[TTT_NAME_SIZE];
    return ttt_name_clean(text, name);
}

static const char *repeated(const char *part, int times) {
    static char text[4096];
    size_t length = strlen(part);
    for (int i = 0; i < times; i++) memcpy(text + i * length, part, length + 1);
    return text;
}

TEST(names_are_trimmed_and_composed) {
    assert_string_equal(cleaned("\ufeff \tZoe\u0308 O'Neil\u3000\r\n"), "Zoë O'Neil");
    assert_string_equal(cleaned(" \r\n"), "");
}

TEST(names_are_one_whatever_their_case) {
    assert_true(ttt_name_equal("Straße", "STRASSE"));
    assert_true(ttt_name_equal("ΟΔΥΣΣΕΥΣ", "οδυσσευς"));
    assert_false(ttt_name_equal("Zoe", "Zoë"));
}

TEST(the_limit_counts_what_a_reader_sees) {
    assert_int_equal(refusal_of(repeated("कि", 32)), TTT_ALLOWED);
    assert_int_equal(refusal_of(repeated("a", 33)), TTT_NAME_TOO_LONG);
    assert_int_equal(refusal_of(repeated("\u0301", 1000)), TTT_NAME_TOO_LONG);
}

TEST(what_could_act_on_a_terminal_is_refused) {
    assert_int_equal(refusal_of("a\033[2Jb"), TTT_CONTROL_CHARACTER);
    assert_int_equal(refusal_of("a\nb"), TTT_CONTROL_CHARACTER);
    assert_int_equal(refusal_of("a\xc2\x9b"), TTT_CONTROL_CHARACTER);
    assert_int_equal(refusal_of("a\u202eb\u202c"), TTT_CONTROL_CHARACTER);
    assert_int_equal(refusal_of("caf\xe9"), TTT_NOT_UTF8);
    assert_int_equal(refusal_of("\xed\xa0\x80"), TTT_NOT_UTF8);
}

TEST(width_follows_the_terminal) {
    assert_int_equal(ttt_text_columns("e\u0301語🙂"), 5);
    assert_int_equal(ttt_text_fit("a語b", 2), 1);
}

static void check_first_piece(const char *text, const char *piece) {
    assert_int_equal(ttt_text_next_break(text, 0), strlen(piece));
}

TEST(lines_break_at_spaces_and_within_japanese) {
    check_first_piece("", "");
    check_first_piece("один ход", "один");
    check_first_piece("one\ntwo", "one");
    check_first_piece("gagne\u00a0! Oui", "gagne\u00a0!");
    check_first_piece("対局", "対");
    check_first_piece("す。次", "す。");
    check_first_piece("「待った」", "「待っ");
    check_first_piece("15秒で", "15秒");
}

RUN_TESTS(CASE(lines_break_at_spaces_and_within_japanese), CASE(names_are_trimmed_and_composed),
          CASE(names_are_one_whatever_their_case), CASE(the_limit_counts_what_a_reader_sees),
          CASE(what_could_act_on_a_terminal_is_refused), CASE(width_follows_the_terminal))
