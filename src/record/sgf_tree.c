#include "record/sgf_tree.h"

#include <string.h>

#include "os/i18n.h"

/* Old files spell names out, as in AddBlack, and then only the capitals count. */
static void take_name(SgfTree *tree) {
    Span start = tree->rest;
    while (span_at_letter(tree->rest)) tree->rest.at++;
    Span name = span_before(start, tree->rest);
    bool spelled_out = name.end - name.at > 2;
    size_t length = 0;
    for (; !span_is_empty(name) && length + 1 < sizeof tree->name; name.at++)
        if (!spelled_out || *name.at <= 'Z') tree->name[length++] = (char)span_peek(name);
    tree->name[length] = '\0';
}

static bool take_value(Records *records, SgfTree *tree) {
    Span *rest = &tree->rest, start = *rest;
    while (!span_is_empty(*rest) && *rest->at != ']')
        if (span_take_code(rest) == '\\') span_take_code(rest);
    tree->value = span_before(start, *rest);
    return span_take_one_of(rest, "]") ||
           record_fail(records, start.line, _("This [ is never closed; the file may be cut short"));
}

/* The main line takes the first branch each time, so it ends at the first closing bracket. */
static SgfStep take_structure(Records *records, SgfTree *tree) {
    Span start = tree->rest;
    tree->name[0] = '\0';
    switch (span_take_code(&tree->rest)) {
    case ';': return SGF_NODE;
    case '(':
        if (++tree->depth <= SGF_MAX_DEPTH) return SGF_OPEN;
        record_fail(records, start.line, _("Variations are nested more than %d deep"),
                    SGF_MAX_DEPTH);
        break;
    case ')': tree->past_main_line = true; return --tree->depth > 0 ? SGF_CLOSE : SGF_END;
    case '\0':
        record_fail(records, start.line,
                    _("The game lacks its closing ); the file may be cut short"));
        break;
    default:
        record_fail(records, start.line, _("'%s' does not belong here in SGF"),
                    span_quote(span_before(start, tree->rest)).text);
    }
    return SGF_FAILED;
}

SgfStep sgf_step(Records *records, SgfTree *tree) {
    span_skip_blanks(&tree->rest);
    Span start = tree->rest;
    bool named = span_at_letter(start);
    if (named) take_name(tree);
    Span name = span_before(start, tree->rest);
    if (span_take_phrase(&tree->rest, "["))
        return take_value(records, tree) ? SGF_VALUE : SGF_FAILED;
    if (!named) return take_structure(records, tree);
    record_fail(records, start.line, _("'%s' lacks its value in [ ]"), span_quote(name).text);
    return SGF_FAILED;
}

SgfStep sgf_next(Records *records, SgfTree *tree) {
    for (;;) {
        SgfStep step = sgf_step(records, tree);
        if (step >= SGF_END || (step == SGF_VALUE && !tree->past_main_line)) return step;
    }
}

bool sgf_is_named(const SgfTree *tree, const char *name) {
    return strcmp(tree->name, name) == 0;
}

bool sgf_take_point(Span *text, SgfPoint *point) {
    int *coordinates[] = {&point->column, &point->row};
    span_skip_blanks(text);
    for (int i = 0; i < TTT_COUNT(coordinates); i++, text->at++) {
        if (!span_at_letter(*text)) return false;
        *coordinates[i] = span_peek(*text) - 'a';
    }
    return true;
}

bool sgf_read_point(Span value, SgfPoint *point) {
    return sgf_take_point(&value, point) && span_is(value, "");
}

const char *sgf_not_a_point(void) {
    return _("That is not a point; they are two letters, as in hh");
}

const char *sgf_out_of_turn(ttt_side mover) {
    return mover == TTT_FIRST ? _("It is White's turn") : _("It is Black's turn");
}

/* On the largest boards "tt" is a point. */
bool sgf_is_pass(ttt_board board, Span value) {
    return span_is(value, "") ||
           (span_is(value, "tt") && !ttt_board_contains(board, 't' - 'a', 't' - 'a'));
}

Span sgf_unescape(Span value, bool one_line, char *out, size_t size) {
    Span text = {out, out, value.line};
    for (span_skip_blanks(&value); !span_is_empty(value);) {
        bool escaped = span_take_one_of(&value, "\\");
        if (escaped && span_take_one_of(&value, "\n")) continue;
        const char *start = value.at;
        span_take_code(&value);
        size_t length = (size_t)(value.at - start), used = (size_t)(text.end - out);
        if (escaped && one_line && *start == 'n') start = "\n";
        if (used + length > size) break;
        memcpy(out + used, start, length);
        text.end += length;
    }
    return text;
}
