#include "core/format.h"
#include "support/test.h"

TEST(text_that_fits_is_whole) {
    char out[7];
    assert_string_equal(ttt_format(out, sizeof out, "%s%d", "añb", 12), "añb12");
}

TEST(text_is_cut_between_characters) {
    static const char *const EXPECTED[] = {"", "a", "a", "añ", "añ", "añ", "añ語", "añ語"};
    for (int size = 1; size <= TTT_COUNT(EXPECTED); size++) {
        char out[16];
        assert_string_equal(ttt_copy(out, size, "añ語🙂"), EXPECTED[size - 1]);
    }
}

RUN_TESTS(CASE(text_that_fits_is_whole), CASE(text_is_cut_between_characters))
