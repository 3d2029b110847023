/* SGF as a game of five in a row. Black is the first side, and has seat 0. */
#include <string.h>

#include "os/i18n.h"
#include "record/choice.h"
#include "record/formats.h"
#include "record/sgf_tree.h"

enum { GO = 1, GOMOKU = 4, RENJU_EDITORS = 5, USUAL_GO_SIDE = 19 };

/* What is said of the game as a whole. A value that was not given is all zero. */
typedef struct {
    Span text; /* the whole tree */
    Span game, size, rule, result, to_play, names[TTT_SEATS];
} Facts;

/* The board while stones are being set up on it. */
typedef struct {
    int line; /* 0 while none are */
    uint8_t cells[TTT_MAX_CELLS];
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

static bool gather_facts(Records *records, SgfTree *tree, Facts *facts) {
    SgfStep step;
    while ((step = sgf_next(records, tree)) == SGF_VALUE) {
        if (sgf_is_named(tree, "gm")) facts->game = tree->value;
        if (sgf_is_named(tree, "sz")) facts->size = tree->value;
        if (sgf_is_named(tree, "ru")) facts->rule = tree->value;
        if (sgf_is_named(tree, "re")) facts->result = tree->value;
        if (sgf_is_named(tree, "pl")) facts->to_play = tree->value;
        if (sgf_is_named(tree, "pb")) facts->names[0] = tree->value;
        if (sgf_is_named(tree, "pw")) facts->names[1] = tree->value;
    }
    return step == SGF_END;
}

/* A Go editor writes a rule of Go, whatever was played. */
static Rule rule_of(const Facts *facts, int type) {
    Rule rule = rule_named(facts->rule);
    if (type == GO && rule.status == RULE_UNKNOWN) rule.status = RULE_UNNAMED;
    return type == RENJU_EDITORS && rule.status == RULE_UNNAMED ? rule_renju() : rule;
}

static bool read_size(Records *records, Span size, Foreign *game) {
    game->line = size.line;
    game->width = span_take_number(&size);
    game->height = span_take_phrase(&size, ":") ? span_take_number(&size) : game->width;
    return (game->width != SPAN_NO_NUMBER && game->height != SPAN_NO_NUMBER && span_is(size, "")) ||
           record_fail(records, game->line, _("SZ must give the board's size, as in SZ[15]"));
}

static bool read_board(Records *records, Facts facts, Foreign *game) {
    int type = facts.game.at ? span_take_number(&facts.game) : GO;
    if (type != GO && type != GOMOKU && type != RENJU_EDITORS)
        return record_fail(records, facts.game.line,
                           _("This SGF record is of another game; gomoku is GM[4]"));
    game->rule = rule_of(&facts, type);
    game->width = game->height = type == GO ? USUAL_GO_SIDE : USUAL_SIDE;
    if (facts.size.at && !read_size(records, facts.size, game)) return false;
    bool is_go = type == GO && game->rule.status != RULE_PLAYED;
    if (is_go && (game->width != USUAL_SIDE || game->height != USUAL_SIDE))
        return record_fail(records, game->line,
                           _("This is a game of Go on a %dx%d board; only %dx%d is read as gomoku"),
                           game->width, game->height, USUAL_SIDE, USUAL_SIDE);
    return true;
}

static const ttt_position *position_of(Records *records) {
    return &record_latest(records)->match.position;
}

/* A value is one point, or two corners of a rectangle. */
static bool read_corners(Span value, SgfPoint *from, SgfPoint *to) {
    if (!sgf_take_point(&value, from)) return false;
    *to = *from;
    if (span_take_phrase(&value, ":") && !sgf_take_point(&value, to)) return false;
    return span_is(value, "") && from->column <= to->column && from->row <= to->row;
}

static bool fail_stone(Records *records, Span value, const char *reason) {
    return record_fail(records, value.line, "'%s': %s", span_quote(value).text, reason);
}

static bool set_up(Records *records, Setup *setup, ttt_side side, Span value) {
    const ttt_position *position = position_of(records);
    SgfPoint from = {0}, to = {0};
    if (span_is(value, "")) return true;
    if (records->foul == FOUL_ENDED) return false;
    if (!read_corners(value, &from, &to)) return fail_stone(records, value, sgf_not_a_point());
    if (!ttt_board_contains(position->board, to.column, to.row))
        return fail_stone(records, value, _(ttt_refusal_text(TTT_OFF_BOARD)));
    if (!setup->line) memcpy(setup->cells, position->cells, sizeof setup->cells);
    setup->line = value.line;
    for (int row = from.row; row <= to.row; row++)
        for (int column = from.column; column <= to.column; column++) {
            uint8_t *cell = &setup->cells[row * position->board.width + column];
            if (side && *cell == ttt_other_side(side))
                return fail_stone(records, value, _(ttt_refusal_text(TTT_TAKEN)));
            *cell = (uint8_t)side;
        }
    return true;
}

/* A game has one start, so any moves before the stones become part of it. */
static bool start(Records *records, Setup *setup, ttt_side turn) {
    int line = setup->line;
    if (position_of(records)->count > 0)
        record_note(records, line,
                    _("Stones are set up after play began, so the game starts from there"));
    setup->line = 0;
    return record_set_up(records, line, setup->cells, turn);
}

static bool awaits_start(Records *records, const Setup *setup) {
    return setup->line || ttt_match_is_blank(&record_latest(records)->match);
}

/* A pass is skipped. If it mattered, the move after it is out of turn. */
static bool play(Records *records, Setup *setup, ttt_side side, Span value) {
    if (sgf_is_pass(position_of(records)->board, value)) return true;
    if (awaits_start(records, setup) && !start(records, setup, side)) return false;
    SgfPoint point = {0};
    if (!sgf_read_point(value, &point)) return record_fail_move(records, value, sgf_not_a_point());
    if (!ttt_match_is_over(&record_latest(records)->match) && position_of(records)->turn != side)
        return record_fail_move(records, value, sgf_out_of_turn(side));
    return record_play_at(records, value, point.column, point.row);
}

static bool apply(Records *records, Setup *setup, const SgfTree *tree) {
    if (sgf_is_named(tree, "b")) return play(records, setup, TTT_FIRST, tree->value);
    if (sgf_is_named(tree, "w")) return play(records, setup, TTT_SECOND, tree->value);
    if (sgf_is_named(tree, "ab")) return set_up(records, setup, TTT_FIRST, tree->value);
    if (sgf_is_named(tree, "aw")) return set_up(records, setup, TTT_SECOND, tree->value);
    if (sgf_is_named(tree, "ae")) return set_up(records, setup, TTT_NOBODY, tree->value);
    return true;
}

/* With no move to show it and no PL, White is to move if Black has more stones. */
static ttt_side side_to_play(const Setup *setup, Span to_play) {
    if (span_is(to_play, "b")) return TTT_FIRST;
    if (span_is(to_play, "w")) return TTT_SECOND;
    int lead = 0;
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        lead += (setup->cells[cell] == TTT_FIRST) - (setup->cells[cell] == TTT_SECOND);
    return lead > 0 ? TTT_SECOND : TTT_FIRST;
}

static bool play_main_line(Records *records, const Facts *facts) {
    SgfTree tree = {.rest = facts->text};
    Setup setup = {0};
    while (sgf_next(records, &tree) == SGF_VALUE)
        if (!apply(records, &setup, &tree)) return false;
    return !awaits_start(records, &setup) ||
           start(records, &setup, side_to_play(&setup, facts->to_play));
}

/* SGF writes a draw as 0. */
static void apply_result(Records *records, Span text) {
    Result result = {.winner = RESULT_DRAW};
    bool drawn = span_is(text, "0") || span_is(text, "jigo");
    if (drawn || result_take(&text, &result)) record_conclude(records, text.line, result);
}

static bool play_game(Records *records, void *context) {
    const Facts *facts = context;
    if (!play_main_line(records, facts)) return false;
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        char name[TTT_NAME_SIZE];
        record_name(records, seat, sgf_unescape(facts->names[seat], false, name, sizeof name));
    }
    record_part_namesakes(records);
    apply_result(records, facts->result);
    return true;
}

/* The facts may stand anywhere on the main line, so they are gathered before it is played. */
bool sgf_read(Records *records, Span *text) {
    SgfTree tree = {.rest = *text};
    Facts facts = {.text = *text};
    Foreign game = {play_game, &facts, text->line, .sized = true};
    return gather_facts(records, &tree, &facts) && read_board(records, facts, &game) &&
           choice_read_five(records, &game) && sgf_read_study(records, text, false);
}
