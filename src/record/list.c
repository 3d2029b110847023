/* Text with no header: lists of moves, among their titles, tags and results. */
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/formats.h"
#include "record/list_line.h"
#include "record/moves.h"
#include "record/native.h"
#include "record/words.h"

enum { PLAYOK_GOMOKU = 61 };

/* One game and what stands before it. A part that is not there is all zero. */
typedef struct {
    Span names[TTT_SEATS], result, type;
    Span title;          /* the first line that is neither moves nor a tag */
    Span square, digits; /* lines of the title that may hold moves, of either kind */
    Span mention;        /* one that is passed over, but not in silence */
    Span round;          /* the same, if squares have numbers */
    Span board;          /* a line that belongs in the project's own format */
    Span moves;
    bool linked;
    bool result_above; /* so a result below its moves heads the next game */
} List;

static void note_tag(List *list, ListLine tag) {
    if (span_is(tag.label, "black")) list->names[0] = tag.value;
    if (span_is(tag.label, "white")) list->names[1] = tag.value;
    if (span_is(tag.label, "result")) list->result = tag.value;
    if (span_is(tag.label, "gametype")) list->type = tag.value;
}

/* A lone number is more likely a page's or a game's. */
static bool may_hold_moves(Span line) {
    Word word;
    return words_name_square(line) || (list_line_read(line).kind == LIST_MOVES &&
                                       word_take(&line, &word) && word_take(&line, &word));
}

static void note_title(List *list, Span line) {
    Span rest = line;
    words_skip_separators(&rest);
    if (span_is_empty(rest)) return;
    if (!list->title.at) list->title = line;
    if (!list->square.at && may_hold_moves(line)) list->square = line;
    if (span_take_phrase(&rest, "board :")) list->board = line;
    if (words_are_result(line)) {
        list->result = line;
        list->result_above = true;
    } else if (words_end_game(line)) {
        list->mention = line;
    }
}

/* Beside other records, a line such as "2" or "c3 was bad" is more likely a remark. */
static bool starts_list(ListLine line, bool alone) {
    return line.kind == LIST_LINK ||
           (line.kind == LIST_MOVES && (alone || words_are_only_moves(line.value)));
}

/* A lone "2" or "D4" above move number 1 names the game or its opening. */
static bool heads_game(Span line, Span rest) {
    Word word;
    return word_take(&line, &word) && !word_take(&line, &word) && span_take_line(&rest, &line) &&
           words_begin_game(line);
}

static bool is_game_title(Span line) {
    if (!span_take_phrase(&line, "game")) return false;
    span_take_phrase(&line, "#");
    return span_take_number(&line) != SPAN_NO_NUMBER;
}

/* Takes the text up to the end of the first line of moves. */
static bool find_moves(Span *text, List *list, bool alone) {
    for (Span line; span_take_line(text, &line);) {
        ListLine read = list_line_read(line);
        if (read.kind == LIST_MOVES && heads_game(line, *text)) {
            list->mention = line;
            continue;
        }
        if (starts_list(read, alone)) {
            note_title(list, read.label);
            list->moves = read.value;
            list->linked = read.kind == LIST_LINK;
            return true;
        }
        if (read.kind == LIST_DOUBTFUL) list->digits = line;
        if (read.kind == LIST_NUMBERED) list->round = line;
        if (read.kind == LIST_TAG)
            note_tag(list, read);
        else
            note_title(list, line);
    }
    return false;
}

static bool begins_anew(ListLine read) {
    return read.kind == LIST_TAG || read.kind == LIST_LINK ||
           (read.kind == LIST_MOVES && words_begin_game(read.value) &&
            words_are_only_moves(read.value));
}

bool list_begins(Span line) {
    return begins_anew(list_line_read(line));
}

/* The moves run to the last line of them before the next game. A stray line among them is taken
 * in, to be refused. True if a result ends them. */
static bool take_other_moves(Span *text, List *list) {
    bool ended = list->linked || words_end_game(list->moves), any = !span_is(list->moves, "");
    bool remarked = false;
    for (Span rest = *text, line; span_take_line(&rest, &line);) {
        ListLine read = list_line_read(line);
        ListLineKind kind = read.kind;
        if (kind == LIST_RESULT ? list->result_above || remarked : ended) break;
        if (any && (begins_anew(read) || is_game_title(line))) break;
        if (kind == LIST_MOVES && words_begin_game(list->moves) && heads_game(line, rest)) break;
        remarked = kind == LIST_REMARK || kind == LIST_NUMBERED;
        if (remarked) continue;
        list->moves.end = line.end;
        *text = rest;
        ended = words_end_game(line);
        any = true;
    }
    return ended;
}

static bool begin_tagged_game(Records *records, Span type) {
    Span rest = type;
    if (span_take_number(&rest) != PLAYOK_GOMOKU)
        return record_fail(records, type.line,
                           _("This record is of another game; gomoku is GameType 61"));
    int side = span_take_phrase(&rest, ",") ? span_take_number(&rest) : SPAN_NO_NUMBER;
    if (side == SPAN_NO_NUMBER) side = ttt_board_gomoku().width;
    return record_begin_five_in_a_row(records, type.line, side, side);
}

static bool begin_game(Records *records, const List *list, ttt_board board) {
    if (list->type.at) return begin_tagged_game(records, list->type);
    if (board.width == 0) board = list->linked ? ttt_board_gomoku() : moves_board(list->moves);
    if (!ttt_board_is_valid(board)) return record_refuse(records, NO_LINE, TTT_NO_SUCH_BOARD);
    return ttt_board_equal(board, ttt_board_gomoku())
               ? record_begin_five_in_a_row(records, NO_LINE, board.width, board.height)
               : record_begin(records, board);
}

static bool fail_title(Records *records, Span line) {
    return record_fail(
        records, line.line,
        _("'%s' may be a title or moves; put the moves on lines of their own, or number them"),
        span_quote(line).text);
}

/* Passing over a title must not cost the game its first moves, nor its board. */
static bool check_title(Records *records, const List *list) {
    if (list->board.at)
        return record_fail(records, list->board.line,
                           _("This record lacks its first line, '%s %d'"), HEADER, FIRST_VERSION);
    bool numbered = ttt_board_is_numbered(record_latest(records)->match.position.board);
    Span doubt = list->square.at || !numbered ? list->square : list->digits;
    bool sure = list->linked || words_begin_game(list->moves);
    if (doubt.at && !sure) return fail_title(records, doubt);
    if (!doubt.at) doubt = numbered && !sure && list->round.at ? list->round : list->mention;
    if (doubt.at) record_leave_out(records, doubt);
    return true;
}

static bool read_list(Records *records, const List *list, ttt_board board) {
    bool swapped = false;
    if (!begin_game(records, list, board) || !check_title(records, list) ||
        !moves_play(records, list->moves, &swapped))
        return false;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        record_name(records, swapped ? 1 - seat : seat, list->names[seat]);
    record_part_namesakes(records);
    moves_conclude(records, list->result, swapped);
    return true;
}

/* Text with no moves after it. After an unfinished list it may be a mistyped move. */
static bool check_remarks(Records *records, const List *rest, bool alone, bool open_ended) {
    if (alone && records->count == 0 && rest->square.at) return fail_title(records, rest->square);
    if (rest->square.at)
        record_leave_out(records, rest->square);
    else if (rest->result_above)
        record_leave_out(records, rest->result);
    else if (open_ended && rest->title.at)
        record_leave_out(records, rest->title);
    return true;
}

bool list_read(Records *records, Span text, ttt_board board, bool alone) {
    for (bool open_ended = false;;) {
        List list = {0};
        if (!find_moves(&text, &list, alone))
            return check_remarks(records, &list, alone, open_ended);
        open_ended = !take_other_moves(&text, &list);
        if (!read_list(records, &list, board)) return false;
    }
}

bool record_read_line(const char *text, ttt_position *position, char *error, size_t size) {
    ttt_table table = {.match = ttt_match_new(position->board, TTT_CLASSIC_MOVE_MS)};
    Records records = {.tables = &table, .count = 1};
    Span line = {text, text + strlen(text), NO_LINE};
    /* Only a label or a link has these, and most lines need not pay for the search. */
    if (strpbrk(text, ":#")) {
        ListLine read = list_line_read(line);
        if (read.kind != LIST_TAG && !words_name_square(read.label)) line = read.value;
    }
    bool played = moves_play(&records, line, &(bool){false});
    *position = table.match.position;
    ttt_copy(error, size, records.error);
    return played;
}
