/* SGF as a game of five in a row. Black has seat 0. */
#include <string.h>

#include "os/i18n.h"
#include "record/formats.h"
#include "record/sgf_tree.h"

enum { BLACK, WHITE };
enum { GO = 1, GOMOKU = 4, RENJU_EDITORS = 5, USUAL_GO_SIDE = 19 };

/* What is said of the game as a whole. A value that was not given is all zero. */
typedef struct {
    Span game, size, result, to_play, names[TTT_SEATS];
} Facts;

typedef struct {
    Span text;
    int column, row;
} Stone;

/* Stones that were set up rather than played, waiting to be put in turn. */
typedef struct {
    Stone stones[TTT_SEATS][TTT_MAX_CELLS];
    int counts[TTT_SEATS];
    int line;
} Setup;

/* A property must follow, or a winking face would begin a game. */
bool sgf_begins(Span text) {
    if (!span_take_phrase(&text, "( ; ")) return false;
    while (span_take_phrase(&text, "; ")) continue;
    const char *name = text.at;
    while (span_at_letter(text)) text.at++;
    bool cut_short = text.at - name <= 2 && span_is(text, "");
    return cut_short || span_take_phrase(&text, "[");
}

static bool is_named(const SgfTree *tree, const char *name) {
    return strcmp(tree->name, name) == 0;
}

static bool gather_facts(Records *records, SgfTree *tree, Facts *facts) {
    SgfStep step;
    while ((step = sgf_next(records, tree)) == SGF_VALUE) {
        if (is_named(tree, "gm")) facts->game = tree->value;
        if (is_named(tree, "sz")) facts->size = tree->value;
        if (is_named(tree, "re")) facts->result = tree->value;
        if (is_named(tree, "pl")) facts->to_play = tree->value;
        if (is_named(tree, "pb")) facts->names[BLACK] = tree->value;
        if (is_named(tree, "pw")) facts->names[WHITE] = tree->value;
    }
    return step == SGF_END;
}

static bool begin_game(Records *records, Facts facts, int line) {
    int game = facts.game.at ? span_take_number(&facts.game) : GO, side = ttt_board_gomoku().width;
    if (game != GO && game != GOMOKU && game != RENJU_EDITORS)
        return record_fail(records, facts.game.line,
                           _("This SGF record is of another game; gomoku is GM[4]"));
    int width = game == GO ? USUAL_GO_SIDE : side, height = width;
    if (facts.size.at) {
        line = facts.size.line;
        width = span_take_number(&facts.size);
        height = span_take_phrase(&facts.size, ":") ? span_take_number(&facts.size) : width;
        if (width == SPAN_NO_NUMBER || height == SPAN_NO_NUMBER || !span_is(facts.size, ""))
            return record_fail(records, line, _("SZ must give the board's size, as in SZ[15]"));
    }
    if (game == GO && (width != side || height != side))
        return record_fail(records, line,
                           _("This is a game of Go on a %dx%d board; only %dx%d is read as gomoku"),
                           width, height, side, side);
    return record_begin_five_in_a_row(records, line, width, height);
}

static bool take_point(Span *text, Stone *stone) {
    int *coordinates[] = {&stone->column, &stone->row};
    span_skip_blanks(text);
    for (int i = 0; i < TTT_COUNT(coordinates); i++, text->at++) {
        if (!span_at_letter(*text)) return false;
        *coordinates[i] = span_peek(*text) - 'a';
    }
    return true;
}

static bool fail_point(Records *records, Span value) {
    return record_fail_move(records, value,
                            _("That is not a point; they are two letters, as in hh"));
}

static bool fail_setup(Records *records, int line) {
    return record_fail(records, line,
                       _("The stones that are set up here cannot be put in turns of play"));
}

/* A value is one point, or two corners of a rectangle. */
static bool set_up(Records *records, Setup *setup, int colour, Span value) {
    Span rest = value;
    Stone from = {0};
    if (span_is(value, "")) return true;
    if (!take_point(&rest, &from)) return fail_point(records, value);
    Stone to = from;
    if ((span_take_phrase(&rest, ":") && !take_point(&rest, &to)) || !span_is(rest, "") ||
        to.column < from.column || to.row < from.row)
        return fail_point(records, value);
    setup->line = value.line;
    for (int row = from.row; row <= to.row; row++)
        for (int column = from.column; column <= to.column; column++) {
            if (setup->counts[colour] == TTT_MAX_CELLS) return fail_setup(records, value.line);
            setup->stones[colour][setup->counts[colour]++] = (Stone){value, column, row};
        }
    return true;
}

/* Plays the waiting stones. On an empty board they and `next` decide who started. */
static bool put_in_turn(Records *records, Setup *setup, int next) {
    ttt_match *match = &record_latest(records)->match;
    int *counts = setup->counts, lead = counts[BLACK] - counts[WHITE];
    if (match->position.count == 0) match->starter = lead > 0 ? BLACK : lead < 0 ? WHITE : next;
    int first = ttt_match_turn(match), extra = first == BLACK ? lead : -lead;
    if (extra != 0 && extra != 1) return fail_setup(records, setup->line);
    for (int i = 0; i < counts[BLACK] + counts[WHITE]; i++) {
        Stone stone = setup->stones[(first + i) % TTT_SEATS][i / TTT_SEATS];
        if (!record_play_at(records, stone.text, stone.column, stone.row)) return false;
    }
    counts[BLACK] = counts[WHITE] = 0;
    return true;
}

/* A pass is skipped. If it mattered, the move after it is out of turn. */
static bool play(Records *records, Setup *setup, int colour, Span value) {
    if (span_is(value, "") || span_is(value, "tt")) return true;
    if (!put_in_turn(records, setup, colour)) return false;
    Span rest = value;
    Stone stone = {0};
    if (!take_point(&rest, &stone) || !span_is(rest, "")) return fail_point(records, value);
    const ttt_match *match = &record_latest(records)->match;
    if (!ttt_match_is_over(match) && ttt_match_turn(match) != colour)
        return record_fail_move(
            records, value, colour == BLACK ? _("It is White's turn") : _("It is Black's turn"));
    return record_play_at(records, value, stone.column, stone.row);
}

static bool apply(Records *records, Setup *setup, const SgfTree *tree) {
    if (is_named(tree, "b")) return play(records, setup, BLACK, tree->value);
    if (is_named(tree, "w")) return play(records, setup, WHITE, tree->value);
    if (is_named(tree, "ab")) return set_up(records, setup, BLACK, tree->value);
    if (is_named(tree, "aw")) return set_up(records, setup, WHITE, tree->value);
    if (is_named(tree, "ae") && !span_is(tree->value, ""))
        return record_fail(records, tree->value.line, _("Stones cannot be taken off the board"));
    return true;
}

static bool play_main_line(Records *records, Span text, const Facts *facts) {
    SgfTree tree = {.rest = text};
    Setup setup = {0};
    while (sgf_next(records, &tree) == SGF_VALUE)
        if (!apply(records, &setup, &tree)) return false;
    return put_in_turn(records, &setup, span_is(facts->to_play, "w") ? WHITE : BLACK);
}

/* SGF names the winner by colour, and writes a draw as 0. */
static void apply_result(Records *records, Span text) {
    Result result = {.winner = RESULT_DRAW};
    bool drawn = span_is(text, "0") || span_is(text, "jigo");
    if (!drawn && !result_take(&text, &result)) return;
    bool white_began = record_latest(records)->match.starter == WHITE;
    record_conclude(records, text.line, white_began ? result_reversed(result) : result);
}

/* The facts may stand anywhere on the main line, so it is walked twice. */
bool sgf_read(Records *records, Span *text) {
    SgfTree tree = {.rest = *text};
    Facts facts = {0};
    if (!gather_facts(records, &tree, &facts) || !begin_game(records, facts, text->line) ||
        !play_main_line(records, *text, &facts))
        return false;
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        char name[TTT_NAME_SIZE];
        record_name(records, seat, sgf_unescape(facts.names[seat], name, sizeof name));
    }
    record_part_namesakes(records);
    apply_result(records, facts.result);
    if (tree.variation_line)
        record_note(records, tree.variation_line,
                    _("The variations were left out; only the main line was read"));
    *text = tree.rest;
    return true;
}
