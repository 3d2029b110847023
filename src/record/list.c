/* A bare list of moves, such as "1. h8 i9 2. j7" or "h8i9j7". */
#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"
#include "record/formats.h"
#include "record/native.h"

enum { LONGEST_TYPO = 3 };

static bool take_separator(Span *text) {
    return span_take_blank(text) || span_take_one_of(text, ",;\"`|>");
}

static void skip_separators(Span *text) {
    while (take_separator(text)) continue;
}

static bool take_word(Span *text, Span *word) {
    skip_separators(text);
    *word = *text;
    for (Span ahead = *text; !take_separator(&ahead) && span_take_code(&ahead);) *text = ahead;
    word->end = text->at;
    return !span_is_empty(*word);
}

static bool take_digits(Span *text) {
    return span_at_digit(*text) && span_take_number(text) != SPAN_NO_NUMBER;
}

/* "12." or "12)". With nothing after it, it might be a numbered square that ends a sentence. */
static bool take_move_number(Span *text) {
    Span rest = *text;
    if (!take_digits(&rest) || !span_take_one_of(&rest, ".):")) return false;
    while (span_take_one_of(&rest, ".")) continue;
    skip_separators(&rest);
    if (span_is_empty(rest)) return false;
    *text = rest;
    return true;
}

static bool take_lettered_square(Span *text) {
    Span rest = *text;
    if (!span_at_letter(rest)) return false;
    span_take_code(&rest);
    if (!take_digits(&rest)) return false;
    *text = rest;
    return true;
}

/* The next square, or else the next word whatever it is. */
static bool take_move(Span *text, Span *move) {
    skip_separators(text);
    take_move_number(text);
    Span start = *text;
    if (!take_lettered_square(text)) return take_word(text, move);
    *move = span_before(start, *text);
    span_take_one_of(text, ".-");
    return true;
}

static bool is_squares(Span word) {
    if (!take_lettered_square(&word)) return false;
    while (span_take_one_of(&word, ".-") || take_lettered_square(&word)) continue;
    return span_is_empty(word);
}

static bool is_nearly_a_square(Span word) {
    if (word.end - word.at > LONGEST_TYPO) return false;
    while (!span_at_digit(word))
        if (!span_take_code(&word)) return false;
    return true;
}

bool list_is_moves(Span line) {
    int majority = 0;
    skip_separators(&line);
    bool numbered = take_move_number(&line), first = true;
    for (Span word; take_word(&line, &word); first = false) {
        if (first && is_squares(word)) return true;
        majority += is_squares(word) || is_nearly_a_square(word) ? 1 : -1;
    }
    return majority + numbered > 0;
}

/* A table may number its moves, or pairs of them, with no dot, unless squares have numbers too. */
static bool is_bare_move_number(const ttt_position *position, Span word) {
    int number = span_take_number(&word), count = position->count;
    return !ttt_board_is_numbered(position->board) && span_is_empty(word) &&
           (number == count + 1 || (count % 2 == 0 && number == count / 2 + 1));
}

static ttt_square_status parse_square(ttt_board board, Span move, int *cell) {
    return ttt_square_parse(board, move.at, (size_t)(move.end - move.at), cell);
}

static bool play_move(Records *records, Span move) {
    ttt_board board = record_latest(records)->match.position.board;
    int cell = TTT_NO_CELL;
    if (parse_square(board, move, &cell) != TTT_SQUARE_MALFORMED)
        return record_play(records, move, cell);
    char reason[256];
    ttt_format(reason, sizeof reason, _("That is not a square; they run from a1 to %s"),
               ttt_square_name(board, ttt_board_cells(board) - 1).text);
    return record_fail_move(records, move, reason);
}

bool list_play(Records *records, Span moves) {
    const ttt_position *position = &record_latest(records)->match.position;
    for (Span move; take_move(&moves, &move);) {
        if (is_bare_move_number(position, move)) take_move(&moves, &move);
        if (!play_move(records, move)) return false;
    }
    return true;
}

static ttt_board infer_board(Span moves) {
    for (Span move; take_move(&moves, &move);)
        if (span_at_letter(move) &&
            parse_square(ttt_board_classic(), move, &(int){0}) == TTT_SQUARE_OFF_BOARD)
            return ttt_board_gomoku();
    return ttt_board_classic();
}

/* Passes over titles, and over the label "Moves:". */
static bool find_moves(Records *records, Span text, Span *moves) {
    for (Span line; span_take_line(&text, &line);) {
        skip_separators(&line);
        /* Taken for a title, it would leave the moves to be played on the wrong board. */
        if (span_take_phrase(&line, "board :"))
            return record_fail(records, line.line, _("This record lacks its first line, '%s %d'"),
                               HEADER, VERSION);
        bool labelled = span_take_phrase(&line, "moves :");
        *moves = (Span){line.at, text.end, line.line};
        if (labelled || list_is_moves(line)) return true;
    }
    return record_fail(records, NO_LINE,
                       _("This is not a Tic-Tac-Toe, Piskvork or SGF record, nor a list of moves "
                         "such as h8 i9 j7"));
}

bool list_read(Records *records, Span text, ttt_board board) {
    Span moves = {0};
    if (span_is(text, "")) return record_fail(records, NO_LINE, _("There is nothing to read"));
    if (!find_moves(records, text, &moves)) return false;
    if (board.width == 0) board = infer_board(moves);
    if (!ttt_board_is_valid(board)) return record_refuse(records, NO_LINE, TTT_NO_SUCH_BOARD);
    bool begun = ttt_board_equal(board, ttt_board_gomoku())
                     ? record_begin_five_in_a_row(records, NO_LINE, board.width, board.height)
                     : record_begin(records, board);
    return begun && list_play(records, moves);
}
