#include "cli/move_list.h"

#include <string.h>
#include <utf8proc.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/i18n.h"

enum { QUOTED_CHARACTERS = 20, QUOTE_SIZE = 4 * QUOTED_CHARACTERS + sizeof "..." };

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

static bool is_visible(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

static const char *quote(char out[QUOTE_SIZE], const char *word, const char *end) {
    size_t length = 0;
    for (int i = 0; i < QUOTED_CHARACTERS && word < end; i++) {
        int32_t character = take_character(&word);
        length += (size_t)utf8proc_encode_char(is_visible(character) ? character : '?',
                                               (uint8_t *)out + length);
    }
    ttt_copy(out + length, QUOTE_SIZE - length, word < end ? "..." : "");
    return out;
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
        char reason[256], word[QUOTE_SIZE];
        if (!play_word(position, text, end, reason, sizeof reason)) {
            ttt_format(error, size, _("move %d, '%s': %s"), position->count + 1,
                       quote(word, text, end), reason);
            return false;
        }
        text = end;
    }
    return true;
}
