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
static bool take_structure(Records *records, SgfTree *tree) {
    Span start = tree->rest;
    tree->name[0] = '\0';
    switch (span_take_code(&tree->rest)) {
    case ';': return true;
    case '(':
        return ++tree->depth <= SGF_MAX_DEPTH ||
               record_fail(records, start.line, _("Variations are nested more than %d deep"),
                           SGF_MAX_DEPTH);
    case ')':
        tree->depth--;
        tree->past_main_line = true;
        return true;
    case '\0':
        return record_fail(records, start.line,
                           _("The game lacks its closing ); the file may be cut short"));
    default:
        return record_fail(records, start.line, _("'%s' does not belong here in SGF"),
                           span_quote(span_before(start, tree->rest)).text);
    }
}

SgfStep sgf_next(Records *records, SgfTree *tree) {
    do {
        span_skip_blanks(&tree->rest);
        if (span_at_letter(tree->rest)) {
            Span start = tree->rest;
            take_name(tree);
            if (span_take_phrase(&(Span){tree->rest.at, start.end, start.line}, "[")) continue;
            record_fail(records, start.line, _("'%s' lacks its value in [ ]"),
                        span_quote(span_before(start, tree->rest)).text);
            return SGF_FAILED;
        }
        if (span_take_one_of(&tree->rest, "[")) {
            if (!take_value(records, tree)) return SGF_FAILED;
            if (!tree->past_main_line) return SGF_VALUE;
            if (!tree->variation_line) tree->variation_line = tree->value.line;
        } else if (!take_structure(records, tree)) {
            return SGF_FAILED;
        }
    } while (tree->depth > 0);
    return SGF_END;
}

Span sgf_unescape(Span value, char *out, size_t size) {
    Span text = {out, out, value.line};
    for (span_skip_blanks(&value); !span_is_empty(value);) {
        if (span_take_one_of(&value, "\\") && span_take_one_of(&value, "\n")) continue;
        const char *start = value.at;
        span_take_code(&value);
        size_t length = (size_t)(value.at - start), used = (size_t)(text.end - out);
        if (used + length > size) break;
        memcpy(out + used, start, length);
        text.end += length;
    }
    return text;
}
