#include "cli/move_list.h"

#include <string.h>
#include <utf8proc.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/unicode.h"
#include "os/i18n.h"

static int32_t take_character(const char **text) {
    int32_t character = 0;
    *text += utf8proc_iterate((const uint8_t *)*text, -1, &character);
    return character;
}

/* Spreadsheets add the semicolons and quotes, and web pages the other kinds of space. */
static bool is_separator(int32_t character) {
    if (character < 0x80) return strchr(" \t,;\"", character) != NULL;
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static const char *skip_while(const char *text, bool separator) {
    for (const char *next = text; *next && is_separator(take_character(&next)) == separator;)
        text = next;
    return text;
}

static bool play_word(ttt_position *position, const char *word, const char *end, char *reason,
                      size_t size) {
    ttt_board board = position->board;
    int cell = TTT_NO_CELL;
    if (ttt_square_parse(board, word, (size_t)(end - word), &cell) == TTT_SQUARE_MALFORMED) {
        ttt_format(reason, size, _("That is not a square; they run from a1 to %s"),
                   ttt_square_name(board, ttt_board_cells(board) - 1).text);
        return false;
    }
    ttt_refusal refusal = ttt_position_can_play(position, cell);
    if (refusal == TTT_ALLOWED)
        ttt_position_play(position, cell);
    else
        ttt_copy(reason, size, _(ttt_refusal_text(refusal)));
    return refusal == TTT_ALLOWED;
}

bool move_list_play(ttt_position *position, const char *text, char *error, size_t size) {
    while (*(text = skip_while(text, true))) {
        const char *end = skip_while(text, false);
        char reason[256];
        if (!play_word(position, text, end, reason, sizeof reason)) {
            ttt_format(error, size, _("move %d, '%s': %s"), position->count + 1,
                       ttt_text_quote(text, end).text, reason);
            return false;
        }
        text = end;
    }
    return true;
}
