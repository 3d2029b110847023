/* Text with no header: lists of moves, among their titles, tags and results. */
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/choice.h"
#include "record/columns.h"
#include "record/formats.h"
#include "record/list_line.h"
#include "record/moves.h"
#include "record/native.h"
#include "record/position_text.h"

enum { PLAYOK_GOMOKU = 61 };

/* One game and what stands before it. A part that is not there is all zero. */
typedef struct {
    ttt_board chosen; /* by --board */
    Span names[TTT_SEATS], result, type;
    Span title;          /* the first line that is neither moves nor a tag */
    Span square, digits; /* lines of the title that may hold moves, of either kind */
    Span far_square;     /* the same, but only on a board larger than usual, as in "Round R1" */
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
    return words_name_square(line, USUAL_SIDE) ||
           (list_line_read(line).kind == LIST_MOVES && word_take(&line, &word) &&
            word_take(&line, &word));
}

static void note_title(List *list, Span line) {
    Span rest = line;
    words_skip_separators(&rest);
    if (span_is_empty(rest)) return;
    if (!list->title.at) list->title = line;
    if (!list->square.at && may_hold_moves(line)) list->square = line;
    if (words_name_square(line, TTT_MAX_SIDE)) list->far_square = line;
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
           (line.kind == LIST_MOVES &&
            (alone || words_are_only_moves(line.value) || position_begins(line.value)));
}

/* A lone "2" or "D4" above move number 1 names the game or its opening. */
static bool heads_game(const List *list, Span line, Span rest) {
    Word word;
    if (columns_are_one_run(list->chosen, line)) return false;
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
        ListLine read = list_line_read_on(list->chosen, line);
        if (read.kind == LIST_MOVES && heads_game(list, line, *text)) {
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
    if (read.kind != LIST_MOVES) return read.kind == LIST_TAG || read.kind == LIST_LINK;
    return position_begins(read.value) ||
           (words_begin_game(read.value) && words_are_only_moves(read.value));
}

bool list_begins(Span line) {
    return begins_anew(list_line_read(line));
}

/* Solvers write one game a line. */
static bool begins_in_columns(const List *list, ListLine read) {
    if (read.kind != LIST_MOVES || !ttt_board_marks_fall(list->chosen)) return false;
    return words_begin_game(read.value) || columns_are_one_run(list->chosen, read.value) ||
           columns_are_one_run(list->chosen, list->moves);
}

/* The moves run to the last line of them before the next game. A stray line among them is taken
 * in, to be refused. True if a result ends them. */
static bool take_other_moves(Span *text, List *list) {
    bool ended = list->linked || words_end_game(list->moves), any = !span_is(list->moves, "");
    bool remarked = false;
    for (Span rest = *text, line; span_take_line(&rest, &line);) {
        ListLine read = list_line_read_on(list->chosen, line);
        ListLineKind kind = read.kind;
        if (kind == LIST_RESULT ? list->result_above || remarked : ended) break;
        if (any && (begins_anew(read) || is_game_title(line) || begins_in_columns(list, read)))
            break;
        if (kind == LIST_MOVES && words_begin_game(list->moves) && heads_game(list, line, rest))
            break;
        remarked = kind == LIST_REMARK || kind == LIST_NUMBERED;
        if (remarked) continue;
        list->moves.end = line.end;
        *text = rest;
        ended = words_end_game(line);
        any = true;
    }
    return ended;
}

static bool fail_title(Records *records, Span line) {
    return record_fail(
        records, line.line,
        _("'%s' may be a title or moves; put the moves on lines of their own, or number them"),
        span_quote(line).text);
}

static bool surely_begins(const List *list) {
    return list->linked || words_begin_game(list->moves) || position_begins(list->moves);
}

/* Passing over a title must not cost the game its first moves, nor its board. */
static bool check_title(Records *records, const List *list) {
    if (list->board.at)
        return record_fail(records, list->board.line,
                           _("This record lacks its first line, '%s %d'"), HEADER, FIRST_VERSION);
    ttt_board board = record_latest(records)->match.position.board;
    bool numbered = ttt_board_is_numbered(board) || ttt_board_marks_fall(board);
    Span doubt = list->square.at || !numbered ? list->square : list->digits;
    bool sure = surely_begins(list);
    if (doubt.at && !sure) return fail_title(records, doubt);
    if (!doubt.at) doubt = numbered && !sure && list->round.at ? list->round : list->mention;
    if (doubt.at) record_leave_out(records, doubt);
    return true;
}

/* This waits for the moves, which may be what shows that the board is so large. */
static bool check_far_square(Records *records, const List *list) {
    ttt_board board = record_latest(records)->match.position.board;
    if (!list->far_square.at || list->square.at) return true;
    if (ttt_max(board.width, board.height) > USUAL_SIDE && !surely_begins(list))
        return fail_title(records, list->far_square);
    record_leave_out(records, list->far_square);
    return true;
}

static bool play_list(Records *records, void *context) {
    const List *list = context;
    bool swapped = false;
    if (!check_title(records, list) || !moves_play(records, list->moves, &swapped) ||
        !check_far_square(records, list))
        return false;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        record_name(records, swapped ? 1 - seat : seat, list->names[seat]);
    record_part_namesakes(records);
    moves_conclude(records, list->result, swapped);
    return true;
}

static bool read_tagged(Records *records, Foreign *game, Span type) {
    game->line = type.line;
    if (span_take_number(&type) != PLAYOK_GOMOKU)
        return record_fail(records, game->line,
                           _("This record is of another game; gomoku is GameType 61"));
    game->width = span_take_phrase(&type, ",") ? span_take_number(&type) : SPAN_NO_NUMBER;
    game->height = game->width;
    game->sized = game->width != SPAN_NO_NUMBER;
    return choice_read_five(records, game);
}

static bool read_list(Records *records, List *list) {
    Foreign game = {play_list, list, .line = list->moves.line};
    if (list->type.at) return read_tagged(records, &game, list->type);
    if (list->chosen.width)
        return ttt_board_is_valid(list->chosen)
                   ? choice_read_on(records, &game, list->chosen, RULE_FROM_OPTION)
                   : record_refuse(records, NO_LINE, TTT_NO_SUCH_BOARD);
    if (list->linked || !moves_fit_classic(list->moves)) return choice_read_five(records, &game);
    return choice_read_on(records, &game, ttt_board_classic(), RULE_ASSUMED);
}

/* Text with no moves after it. After an unfinished list it may be a mistyped move. */
static bool check_remarks(Records *records, const List *rest, bool alone, bool open_ended) {
    if (alone && records->count == 0 && rest->square.at) return fail_title(records, rest->square);
    if (rest->square.at || rest->far_square.at)
        record_leave_out(records, rest->square.at ? rest->square : rest->far_square);
    else if (rest->result_above)
        record_leave_out(records, rest->result);
    else if (open_ended && rest->title.at)
        record_leave_out(records, rest->title);
    return true;
}

bool list_read(Records *records, Span text, bool alone) {
    for (bool open_ended = false;;) {
        List list = {.chosen = records->chosen};
        if (!find_moves(&text, &list, alone))
            return check_remarks(records, &list, alone, open_ended);
        open_ended = !take_other_moves(&text, &list);
        if (!read_list(records, &list)) return false;
    }
}

bool record_read_line(const char *text, ttt_match *match, char *error, size_t size) {
    ttt_table table = {.match = *match};
    Records records = {.tables = &table, .count = 1};
    Span line = {text, text + strlen(text), NO_LINE};
    /* Only a label or a link has these, and most lines need not pay for the search. */
    if (strpbrk(text, ":#")) {
        ttt_board board = match->start.board;
        ListLine read = list_line_read_on(board, line);
        int side = ttt_max(USUAL_SIDE, ttt_max(board.width, board.height));
        if (read.kind != LIST_TAG && !words_name_square(read.label, side)) line = read.value;
    }
    bool played = moves_play(&records, line, &(bool){false});
    *match = table.match;
    ttt_copy(error, size, records.error);
    return played;
}
