#include "games.h"

#include <stdlib.h>
#include <string.h>

#include "record/record.h"

static void check_round_trip(const ttt_table *table) {
    char text[RECORD_TEXT_SIZE], again[RECORD_TEXT_SIZE];
    Records records;
    record_write(table, text);
    REQUIRE(records_parse(&records, text, strlen(text), (ttt_board){0}) && records.count == 1);
    REQUIRE(ttt_match_same_moves(&table->match, &records.tables->match));
    REQUIRE(ttt_match_winner(&table->match) == ttt_match_winner(&records.tables->match));
    REQUIRE(is_same_text(text, record_write(records.tables, again)));
    records_free(&records);
}

static void check_whole(const ttt_table *table, ttt_study_code study, bool sgf) {
    char *text = record_write_whole(table, study, sgf);
    Records records;
    REQUIRE(text && records_parse(&records, text, strlen(text), (ttt_board){0}) &&
            records.count == 1);
    REQUIRE(ttt_match_same_moves(&table->match, &records.tables->match) && !records.warnings);
    REQUIRE(ttt_match_result(&table->match) == ttt_match_result(&records.tables->match));
    REQUIRE(!study.bytes == !records.studies->bytes);
    free(text);
    records_free(&records);
}

static void check_game(const ttt_table *table, ttt_study_code study) {
    ttt_setup setup = ttt_table_setup(table);
    REQUIRE(ttt_setup_check(&setup) == TTT_ALLOWED);
    for (int seat = 0; seat < TTT_SEATS; seat++) REQUIRE(is_safe_to_show(table->seats[seat].name));
    REQUIRE(table->notes & TTT_IMPORTED);
    REQUIRE(ttt_match_deadline(&table->match) == TTT_NEVER);
    require_legal(&table->match);
    check_round_trip(table);
    if (study.bytes) check_whole(table, study, false);
    if (record_fits_sgf(table)) check_whole(table, study, true);
}

void check_reading(const void *bytes, size_t size, ttt_board board) {
    Records records;
    bool read = records_parse(&records, bytes, size, board);
    REQUIRE(read == (records.count > 0));
    REQUIRE(read == !records.error[0] && is_safe_to_show(records.error));
    REQUIRE(is_safe_to_show(records.warning));
    for (int i = 0; i < records.count; i++) check_game(&records.tables[i], records.studies[i]);
    records_free(&records);
}

void check_reading_after(const char *start, const void *bytes, size_t size) {
    size_t length = strlen(start);
    uint8_t *joined = malloc(length + size);
    REQUIRE(joined);
    for (size_t i = 0; i < length; i++) joined[i] = (uint8_t)start[i];
    memcpy(joined + length, bytes, size);
    check_reading(joined, length + size, (ttt_board){0});
    free(joined);
}
