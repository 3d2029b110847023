/* Records, as the window and the terminal read and write them. */
#include "record/record.h"
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"

static Records records;

/* The marks go as the page has shown them, unless they came with the game. */
const char *record_export(const char *saved) {
    ttt_table table;
    char text[RECORD_TEXT_SIZE];
    if (!saved_table_read(saved, &table)) return NO_ANSWER;
    for (int seat = 0, x = seat_of_x(&table); seat < TTT_SEATS && !(table.notes & TTT_IMPORTED);
         seat++)
        memcpy(table.seats[seat].mark, seat == x ? "X" : "O", sizeof "X");
    return answer_end(put_text(KEY(answer_begin(), "text"), record_write(&table, text)));
}

const char *record_import(const char *bytes, size_t size) {
    records_free(&records);
    if (!records_parse(&records, bytes, size, (ttt_board){0}))
        return answer_end(put_text(KEY(answer_begin(), "error"), records.error));
    bool has_studies = false;
    for (int i = 0; i < records.count; i++) has_studies |= records.studies[i].bytes != NULL;
    char *at = put_number(KEY(answer_begin(), "count"), records.count);
    return answer_end(
        put_text(KEY(put_flag(KEY(at, "has_studies"), has_studies), "note"), records.note));
}

const char *record_imported(int index) {
    char saved[SAVED_TABLE_SIZE];
    if (index < 0 || index >= records.count) return NO_ANSWER;
    return answer_end(
        put_word(KEY(answer_begin(), "saved"), saved_table_write(&records.tables[index], saved)));
}
