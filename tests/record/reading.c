#include "reading.h"

#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"

size_t load_sample(int index, char out[RECORD_TEXT_SIZE]) {
    static const char *const PATHS[SAMPLE_COUNT] = {
        SAMPLES "version-1.ttt", SAMPLES "unfinished.psq", SAMPLES "variations.sgf",
        SAMPLES "numbered.txt"};
    FILE *file = fopen(PATHS[index], "rb");
    assert_non_null(file);
    size_t size = fread(out, 1, RECORD_TEXT_SIZE - 1, file);
    fclose(file);
    out[size] = '\0';
    return size;
}

ttt_table read_bytes(const char *bytes, size_t size) {
    Records records;
    if (!records_parse(&records, bytes, size, (ttt_board){0})) fail_msg("%s", records.error);
    assert_int_equal(records.count, 1);
    ttt_table table = records.tables[0];
    records_free(&records);
    assert_true(table.notes & TTT_IMPORTED);
    assert_true(ttt_match_deadline(&table.match) == TTT_NEVER);
    return table;
}

ttt_table read_game(const char *text) {
    return read_bytes(text, strlen(text));
}

void assert_moves(ttt_table table, const char *moves) {
    char played[RECORD_TEXT_SIZE] = "";
    for (int i = 0; i < table.match.position.count; i++)
        ttt_format(played + strlen(played), sizeof played - strlen(played), "%s%s", i ? " " : "",
                   ttt_square_name(table.match.position.board, table.match.moves[i]).text);
    assert_string_equal(played, moves);
}

void assert_same_game(const ttt_table *a, const ttt_table *b) {
    const ttt_match *x = &a->match, *y = &b->match;
    assert_true(ttt_board_equal(x->position.board, y->position.board));
    assert_int_equal(x->position.count, y->position.count);
    assert_memory_equal(x->moves, y->moves, x->position.count);
    assert_int_equal(x->starter, y->starter);
    assert_int_equal(x->mode, y->mode);
    assert_int_equal(x->move_ms, y->move_ms);
    assert_int_equal(x->forfeit, y->forfeit);
    assert_int_equal(ttt_match_winner(x), ttt_match_winner(y));
    assert_int_equal(a->notes | TTT_IMPORTED, b->notes | TTT_IMPORTED);
    for (int i = 0; i < TTT_SEATS; i++) {
        assert_string_equal(a->seats[i].name, b->seats[i].name);
        assert_string_equal(a->seats[i].mark, b->seats[i].mark);
        assert_int_equal(a->seats[i].computer, b->seats[i].computer);
        if (a->seats[i].computer) assert_int_equal(a->seats[i].level, b->seats[i].level);
    }
}

void assert_refused(const char *text, const char *part_of_error) {
    Records records;
    assert_false(records_parse(&records, text, strlen(text), (ttt_board){0}));
    if (!strstr(records.error, part_of_error))
        fail_msg("'%s' lacks '%s'", records.error, part_of_error);
    assert_int_equal(records.count, 0);
    records_free(&records);
}
