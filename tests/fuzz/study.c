/* A study as the store keeps it. */
#include <stdlib.h>
#include <string.h>

#include "coach/study.h"
#include "fuzz.h"

/* Gives what the study holds afterwards. */
static ttt_study_code merged(ttt_study_code code, bool *whole) {
    ttt_match match = ttt_match_new(ttt_board_classic(), 1);
    ttt_study study;
    REQUIRE(ttt_study_start(&study, &match));
    *whole = ttt_study_merge(&study, &match.start, code);
    ttt_study_code again = ttt_study_encode(&study);
    while (study.nodes[TTT_ROOT].first_child != TTT_NO_NODE)
        ttt_study_remove(&study, study.nodes[TTT_ROOT].first_child);
    REQUIRE((study.bytes > 0) == (study.nodes[TTT_ROOT].comment != NULL));
    ttt_study_free(&study);
    return again;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    bool whole = false;
    ttt_study_code once = merged((ttt_study_code){(uint8_t *)bytes, (int)size}, &whole);
    ttt_study_code twice = merged(once, &whole);
    REQUIRE(whole && once.size == twice.size && memcmp(once.bytes, twice.bytes, once.size) == 0);
    free(once.bytes);
    free(twice.bytes);
    return 0;
}
