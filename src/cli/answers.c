#include "cli/answers.h"

#include <errno.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/line_reader.h"
#include "record/record.h"

void answer_in_json(Session *session, json_t *value) {
    if (json_dumpf(value, stdout, JSON_COMPACT) == 0)
        putchar('\n');
    else if (!ferror(stdout))
        session_fail(session, "%s", strerror(ENOMEM));
    json_decref(value);
}

json_t *json_with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0) return array;
    json_decref(array);
    return NULL;
}

json_t *squares_to_json(ttt_board board, const int *cells, int count) {
    json_t *squares = json_array();
    for (int i = 0; i < count; i++)
        squares = json_with_item(squares, json_string(ttt_square_name(board, cells[i]).text));
    return squares;
}

static void reject_line(Session *session, uint64_t number, const char *reason) {
    session->failed = true;
    if (session->json)
        answer_in_json(session, json_pack("{ss}", "error", reason));
    else
        fprintf(stderr, _("%s: line %llu: %s\n"), PROGRAM, (unsigned long long)number, reason);
}

static void suggest_gomoku(const LineReader *line) {
    ttt_match match = ttt_match_new(ttt_board_gomoku(), TTT_CLASSIC_MOVE_MS);
    char error[RECORD_MESSAGE_SIZE];
    if (record_read_line(line->text, &match, error, sizeof error) && match.position.marks > 1)
        fprintf(stderr, PROGRAM ": %s\n", _("for gomoku, add --board gomoku"));
}

static void answer_line(Session *session, const LineReader *line, Answer *answer) {
    ttt_match match = ttt_match_new(session->board, TTT_CLASSIC_MOVE_MS);
    char error[RECORD_MESSAGE_SIZE];
    if (record_read_line(line->text, &match, error, sizeof error)) {
        ttt_refusal refusal = answer(session, &match);
        if (refusal == TTT_ALLOWED) return;
        ttt_format(error, sizeof error, _("after move %d: %s"), match.position.count,
                   _(ttt_refusal_text(refusal)));
    }
    reject_line(session, line->number, error);
    if (!session->json && !session->chosen_board.width && match.position.count == 0)
        suggest_gomoku(line);
}

void answer_each_line(Session *session, Answer *answer) {
    LineReader reader = {.descriptor = fileno(stdin)};
    while (session_goes_on(session)) {
        switch (line_reader_next(&reader)) {
        case LINE_READ: answer_line(session, &reader, answer); break;
        case LINE_BAD: reject_line(session, reader.number, reader.problem); break;
        case LINE_LATE:
        case LINE_END: return;
        case LINE_FAILED:
            session_fail(session, _("cannot read the input: %s"), strerror(errno));
            return;
        }
        session_flush(session);
    }
}
