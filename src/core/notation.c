#include "core/notation.h"

#include <string.h>

#include "core/format.h"
#include "core/unicode.h"
#include "core/variant.h"

static const char SPACES[] = " \t\r\n";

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

/* A letter, counted from 0, and a number. Each is -1 if it is not there. */
typedef struct {
    int letter, number;
} Typed;

static Typed read_typed(const char *text, size_t length) {
    const char *end = text + length;
    while (text < end && is_space(*text)) text++;
    while (text < end && is_space(end[-1])) end--;
    bool lettered = text < end && lower(*text) >= 'a' && lower(*text) <= 'z';
    int letter = lettered ? lower(*text++) - 'a' : -1;
    while (text < end && is_space(*text)) text++;
    int number = take_number(&text, end);
    return text == end ? (Typed){letter, number} : (Typed){-1, -1};
}

static ttt_square_status find_square(ttt_board board, int column, int row, int *cell) {
    if (!ttt_board_contains(board, column, row)) return TTT_SQUARE_OFF_BOARD;
    *cell = row * board.width + column;
    return TTT_SQUARE_FOUND;
}

ttt_square_status ttt_square_parse(ttt_board board, const char *text, size_t length, int *cell) {
    Typed typed = read_typed(text, length);
    int index = typed.number - 1;
    if (typed.number < 0) return TTT_SQUARE_MALFORMED;
    if (typed.letter >= 0) return find_square(board, typed.letter, index, cell);
    if (!ttt_board_is_numbered(board)) return TTT_SQUARE_MALFORMED;
    return find_square(board, index % board.width, index / board.width, cell);
}

ttt_square_status ttt_move_parse(const ttt_position *position, const char *text, size_t length,
                                 int *cell) {
    Typed typed = read_typed(text, length);
    if (!ttt_board_marks_fall(position->board) || (typed.letter < 0) == (typed.number < 0))
        return ttt_square_parse(position->board, text, length, cell);
    int column = typed.letter >= 0 ? typed.letter : typed.number - 1;
    ttt_square_status status = find_square(position->board, column, 0, cell);
    if (status == TTT_SQUARE_FOUND) *cell = ttt_position_landing(position, *cell);
    return status;
}

ttt_match ttt_match_after(ttt_board board, const char *moves) {
    ttt_match match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS);
    for (size_t length; (length = strcspn(moves, SPACES)); moves = skip_spaces(moves + length)) {
        int cell = TTT_NO_CELL;
        if (ttt_move_parse(&match.position, moves, length, &cell) ||
            ttt_match_apply(&match, (ttt_action){TTT_PLACE, cell}, 0))
            break;
    }
    return match;
}

ttt_position ttt_position_after(ttt_board board, const char *moves) {
    return ttt_match_after(board, moves).position;
}

ttt_name ttt_board_name(ttt_board board) {
    ttt_name name;
    const ttt_named_game *game = ttt_named_game_of(board);
    bool usual = board.kind == TTT_IN_A_ROW;
    if (game)
        ttt_copy(name.text, sizeof name.text, game->name);
    else
        ttt_format(name.text, sizeof name.text, "%d,%d,%d%s%s", board.width, board.height, board.k,
                   usual ? "" : ",", usual ? "" : ttt_variant_of(board.kind)->name);
    return name;
}

static void add_choice(char *list, size_t size, const char *name) {
    size_t used = strlen(list);
    ttt_format(list + used, size - used, "%s%s", used ? ", " : "", name);
}

ttt_board_choices ttt_board_choices_list(void) {
    ttt_board_choices choices = {"", ""};
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++)
        add_choice(choices.games, sizeof choices.games, games[i]->name);
    const ttt_variant *variant;
    for (ttt_kind kind = 0; (variant = ttt_variant_of(kind)); kind++)
        if (!variant->one_size) add_choice(choices.rules, sizeof choices.rules, variant->name);
    return choices;
}

typedef bool GameTest(const char *text, const ttt_named_game *game);

static bool is_name_of(const char *text, const ttt_named_game *game) {
    return ttt_is_word(text, game->name);
}

/* People also type a game's English title, such as "Misère" or "four in a row". */
static bool is_title_of(const char *text, const ttt_named_game *game) {
    return ttt_name_equal(text, game->title);
}

static bool find_game(const char *text, GameTest *fits, ttt_board *board) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++) {
        if (!fits(text, games[i])) continue;
        *board = games[i]->board;
        return true;
    }
    return false;
}

/* An unknown rule gives a kind that no board has. */
static ttt_kind read_rule(const char *text) {
    ttt_kind kind = 0;
    while (ttt_variant_of(kind) && !ttt_is_word(text, ttt_variant_of(kind)->name)) kind++;
    return kind;
}

static bool read_size(const char *text, ttt_board *board) {
    const char *end = text + strlen(text);
    int numbers[3];
    for (int i = 0; i < 3; i++) {
        if (i > 0 && *text++ != ',') return false;
        text = skip_spaces(text);
        numbers[i] = take_number(&text, end);
        text = skip_spaces(text);
    }
    if (*text && *text != ',') return false;
    ttt_board read = {numbers[0], numbers[1], numbers[2],
                      *text ? read_rule(text + 1) : TTT_IN_A_ROW};
    if (!ttt_board_is_valid(read)) return false;
    *board = read;
    return true;
}

/* Titles come last, so that a stored board is read without folding any Unicode. */
bool ttt_board_parse(const char *text, ttt_board *board) {
    if (find_game(text, is_name_of, board) || read_size(text, board)) return true;
    char title[TTT_NAME_SIZE];
    return !ttt_name_clean(text, title) && find_game(title, is_title_of, board);
}
