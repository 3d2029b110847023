#include "core/notation.h"

#include <string.h>

#include "core/format.h"

static const char SPACES[] = " \t\r\n";

static const struct {
    const char *name;
    ttt_board (*make)(void);
} NAMED_BOARDS[] = {
    {"classic", ttt_board_classic},
    {"gomoku", ttt_board_gomoku},
    {"ultimate", ttt_board_ultimate},
};

static const struct {
    const char *name, *title;
} LEVELS[TTT_LEVELS] = {
    {"random", N_("Random")}, {"easy", N_("Easy")}, {"medium", N_("Medium")},
    {"hard", N_("Hard")},     {"best", N_("Best")},
};

/* These names are ASCII whatever the locale, so <ctype.h> would be wrong. */
static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_space(char character) {
    return character && strchr(SPACES, character);
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, SPACES);
}

/* Reads the digits before `end`, or gives -1 if there are none. A huge number stops growing. */
static int take_number(const char **text, const char *end) {
    int number = -1;
    for (; *text < end && is_digit(**text); ++*text)
        number = ttt_min(ttt_max(number, 0) * 10 + **text - '0', 9999);
    return number;
}

bool ttt_is_word(const char *text, const char *word) {
    for (text = skip_spaces(text); *word; text++, word++)
        if (lower(*text) != *word) return false;
    return !*skip_spaces(text);
}

ttt_name ttt_square_name(ttt_board board, int cell) {
    ttt_name name;
    ttt_format(name.text, sizeof name.text, "%c%d", 'a' + cell % board.width,
               cell / board.width + 1);
    return name;
}

ttt_square_status ttt_square_parse(ttt_board board, const char *text, size_t length, int *cell) {
    const char *end = text + length;
    while (text < end && is_space(*text)) text++;
    while (text < end && is_space(end[-1])) end--;
    bool lettered = text < end && lower(*text) >= 'a' && lower(*text) <= 'z';
    int column = lettered ? lower(*text++) - 'a' : 0;
    while (text < end && is_space(*text)) text++;
    int number = take_number(&text, end);
    if (number < 0 || text != end || (!lettered && !ttt_board_is_numbered(board)))
        return TTT_SQUARE_MALFORMED;
    int row = lettered ? number - 1 : (number - 1) / board.width;
    if (!lettered) column = (number - 1) % board.width;
    if (!ttt_board_contains(board, column, row)) return TTT_SQUARE_OFF_BOARD;
    *cell = row * board.width + column;
    return TTT_SQUARE_FOUND;
}

ttt_name ttt_board_name(ttt_board board) {
    ttt_name name;
    for (int i = 0; i < TTT_COUNT(NAMED_BOARDS); i++) {
        if (!ttt_board_equal(board, NAMED_BOARDS[i].make())) continue;
        ttt_copy(name.text, sizeof name.text, NAMED_BOARDS[i].name);
        return name;
    }
    ttt_format(name.text, sizeof name.text, "%d,%d,%d", board.width, board.height, board.k);
    return name;
}

bool ttt_board_parse(const char *text, ttt_board *board) {
    for (int i = 0; i < TTT_COUNT(NAMED_BOARDS); i++) {
        if (!ttt_is_word(text, NAMED_BOARDS[i].name)) continue;
        *board = NAMED_BOARDS[i].make();
        return true;
    }
    const char *end = text + strlen(text);
    int numbers[3];
    for (int i = 0; i < 3; i++) {
        if (i > 0 && *text++ != ',') return false;
        text = skip_spaces(text);
        numbers[i] = take_number(&text, end);
        text = skip_spaces(text);
    }
    ttt_board read = {.width = numbers[0], .height = numbers[1], .k = numbers[2]};
    if (*text || !ttt_board_is_valid(read)) return false;
    *board = read;
    return true;
}

const char *ttt_level_name(ttt_level level) {
    return LEVELS[level].name;
}

const char *ttt_level_title(ttt_level level) {
    return LEVELS[level].title;
}

bool ttt_level_parse(const char *text, ttt_level *level) {
    for (int i = 0; i < TTT_LEVELS; i++) {
        if (!ttt_is_word(text, LEVELS[i].name)) continue;
        *level = (ttt_level)i;
        return true;
    }
    return false;
}
