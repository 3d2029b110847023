#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"

size_t load_file(const char *name, char out[RECORD_TEXT_SIZE]) {
    FILE *file = fopen(ttt_format(out, RECORD_TEXT_SIZE, SAMPLES "%s", name), "rb");
    assert_non_null(file);
    size_t size = fread(out, 1, RECORD_TEXT_SIZE - 1, file);
    fclose(file);
    out[size] = '\0';
    return size;
}

size_t load_sample(int index, char out[RECORD_TEXT_SIZE]) {
    static const char *const NAMES[SAMPLE_COUNT] = {
        "version-1.ttt",          "unfinished.psq",     "variations.sgf",
        "numbered.txt",           "version-2.ttt",      "version-3.ttt",
        "imports/renju-foul.psq", "imports/playok.txt", "imports/game.rif",
        "imports/old-gomocup.rec"};
    return load_file(NAMES[index], out);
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

static void append_moves(char out[RECORD_TEXT_SIZE], const char *before, const ttt_match *match) {
    for (int i = 0; i < match->position.count; i++)
        ttt_format(out + strlen(out), RECORD_TEXT_SIZE - strlen(out), "%s%s", i ? " " : before,
                   ttt_square_name(match->position.board, match->moves[i]).text);
}

void assert_moves(ttt_table table, const char *moves) {
    char played[RECORD_TEXT_SIZE] = "";
    append_moves(played, "", &table.match);
    assert_string_equal(played, moves);
}

void assert_games(const char *text, const char *games, const char *part_of_warning) {
    Records records;
    char played[RECORD_TEXT_SIZE] = "";
    if (!records_parse(&records, text, strlen(text), (ttt_board){0}))
        fail_msg("%s\nin: %s", records.error, text);
    for (int i = 0; i < records.count; i++)
        append_moves(played, i ? " | " : "", &records.tables[i].match);
    records_free(&records);
    assert_string_equal(played, games);
    if (part_of_warning ? !strstr(records.warning, part_of_warning) : records.warning[0])
        fail_msg("the note is '%s'\nin: %s", records.warning, text);
}

void assert_same_game(const ttt_table *a, const ttt_table *b) {
    const ttt_match *x = &a->match, *y = &b->match;
    assert_true(ttt_match_same_moves(x, y));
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
    if (records_parse(&records, text, strlen(text), (ttt_board){0})) fail_msg("read: %s", text);
    if (!strstr(records.error, part_of_error))
        fail_msg("'%s' lacks '%s'", records.error, part_of_error);
    assert_int_equal(records.count, 0);
    records_free(&records);
}

char *write_sgf(const ttt_table *table, char out[RECORD_TEXT_SIZE]) {
    char *text = record_write_whole(table, (ttt_study_code){0}, true);
    assert_in_range(strlen(text), 1, RECORD_TEXT_SIZE - 1);
    memcpy(out, text, strlen(text) + 1);
    free(text);
    return out;
}
