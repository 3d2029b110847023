#include "record/moves.h"

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"
#include "record/words.h"

/* In the Swap and Swap2 openings a player picks a colour after this many stones. */
enum { FIRST_CHOICE = 3, SECOND_CHOICE = 5 };

typedef struct {
    Records *records;
    ttt_match *match;
    int turns;             /* the moves, and the turns of an opening that placed no stone */
    int first_number;      /* 1, or 0 in a list that counts from there */
    bool by_move, by_pair; /* how the numbers so far may be counting */
    bool numbered, after_number, swapped;
    bool digits_are_squares;
} Reader;

/* Notes which ways of counting still fit. False, with nothing noted, if none does. */
static bool follow_number(Reader *reader, const Word *word) {
    bool from_zero = reader->turns == 0 && word->number == 0 && word->kind == WORD_NUMBER;
    int index = from_zero ? 0 : word->number - reader->first_number;
    bool reply = word->kind == WORD_REPLY_NUMBER, second = reader->turns % 2;
    bool by_move = reader->by_move && index == reader->turns && (second || !reply);
    bool by_pair = reader->by_pair && index == reader->turns / 2 && second == reply;
    if (!by_move && !by_pair) return false;
    if (from_zero) reader->first_number = 0;
    reader->by_move = by_move;
    reader->by_pair = by_pair;
    reader->numbered = reader->after_number = true;
    return true;
}

/* Whether digits stand only at the starts of lines, each before a lettered square. */
static bool is_table(Span moves) {
    int rows = 0, line = -1;
    bool after_digits = false;
    for (Word word; word_take(&moves, &word); line = word.text.line) {
        bool digits = word.kind == WORD_DIGITS;
        if ((digits && word.text.line == line) || (after_digits && word.kind != WORD_SQUARE))
            return false;
        if (digits && rows++ == 0 && word.number != 1) return false;
        after_digits = digits;
    }
    return rows > 1 && !after_digits;
}

/* A table may number its moves with no dot. */
static bool follow_bare_number(Reader *reader, const Word *word, Span rest) {
    return !reader->digits_are_squares && !reader->after_number && word_take(&rest, &(Word){0}) &&
           follow_number(reader, word);
}

/* PlayOK writes the choice of a colour as a turn, and "--" for the turn that then passes. */
static bool is_opening_turn(const Reader *reader, Span word) {
    int stones = reader->match->position.count;
    if (!reader->numbered || stones < FIRST_CHOICE || stones > SECOND_CHOICE) return false;
    return span_is(word, "--") || span_is(word, "black") || span_is(word, "white");
}

static ttt_square_status parse_square(ttt_board board, Span move, int *cell) {
    return ttt_square_parse(board, move.at, (size_t)(move.end - move.at), cell);
}

static bool play_move(Reader *reader, Span move) {
    ttt_board board = reader->match->position.board;
    int cell = TTT_NO_CELL;
    reader->swapped = (reader->turns++ - reader->match->position.count) % 2;
    reader->after_number = false;
    if (parse_square(board, move, &cell) != TTT_SQUARE_MALFORMED)
        return record_play(reader->records, move, cell);
    char reason[256];
    ttt_format(reason, sizeof reason, _("That is not a square; they run from a1 to %s"),
               ttt_square_name(board, ttt_board_cells(board) - 1).text);
    return record_fail_move(reader->records, move, reason);
}

static Result result_of(const Word *word, bool swapped) {
    return swapped && word->result.is_score ? result_reversed(word->result) : word->result;
}

static bool conclude(Records *records, const Word *word, bool swapped) {
    ttt_match *match = &record_latest(records)->match;
    return result_apply(result_of(word, swapped), match) ||
           record_fail(records, word->text.line,
                       ttt_match_is_over(match)
                           ? _("The result '%s' does not agree with the moves")
                           : _("The result '%s' does not say which side won; write 1-0 or 0-1"),
                       span_quote(word->text).text);
}

static bool read_word(Reader *reader, const Word *word, Span rest) {
    switch (word->kind) {
    case WORD_RESULT: return conclude(reader->records, word, reader->swapped);
    case WORD_NUMBER:
    case WORD_REPLY_NUMBER:
        return follow_number(reader, word) ||
               record_fail_move(reader->records, word->text,
                                _("This number is out of order; write the moves in the order of "
                                  "play, from left to right"));
    case WORD_DIGITS:
        if (follow_bare_number(reader, word, rest)) return true;
        break;
    case WORD_OTHER:
        if (!is_opening_turn(reader, word->text)) break;
        reader->turns++;
        return true;
    case WORD_SQUARE: break;
    }
    return play_move(reader, word->text);
}

bool moves_play(Records *records, Span moves, bool *swapped) {
    Reader reader = {records, &record_latest(records)->match, .first_number = 1, .by_move = true,
                     .by_pair = true};
    reader.digits_are_squares = ttt_board_is_numbered(reader.match->position.board) &&
                                (moves.line == NO_LINE || !is_table(moves));
    for (Word word; word_take(&moves, &word);)
        if (!read_word(&reader, &word, moves)) return false;
    *swapped = reader.swapped;
    return true;
}

void moves_conclude(Records *records, Span result, bool swapped) {
    Word word;
    if (!word_take(&result, &word)) return;
    if (word.kind == WORD_RESULT)
        record_conclude(records, word.text.line, result_of(&word, swapped));
    else
        record_leave_out(records, word.text);
}

ttt_board moves_board(Span moves) {
    for (Word word; word_take(&moves, &word);)
        if (word.kind == WORD_SQUARE &&
            parse_square(ttt_board_classic(), word.text, &(int){0}) == TTT_SQUARE_OFF_BOARD)
            return ttt_board_gomoku();
    return ttt_board_classic();
}
