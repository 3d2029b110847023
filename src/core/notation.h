/* The written names of squares and boards. Reading ignores case and outer spaces. */
#ifndef TTT_CORE_NOTATION_H
#define TTT_CORE_NOTATION_H

#include "core/levels.h"
#include "core/match.h"

/* Returned by value, so that `ttt_square_name(board, cell).text` can stand as an argument. */
typedef struct {
    char text[32];
} ttt_name;

/* A column letter and a row number: a1 is top left. */
ttt_name ttt_square_name(ttt_board board, int cell);

typedef enum { TTT_SQUARE_FOUND, TTT_SQUARE_OFF_BOARD, TTT_SQUARE_MALFORMED } ttt_square_status;

/* Reads `length` bytes such as "b2" or "b 2", or on a 3x3 board also "5". */
TTT_MUST_USE ttt_square_status ttt_square_parse(ttt_board board, const char *text, size_t length,
                                                int *cell);

/* The same, but where marks fall it also takes a column's letter or number. */
TTT_MUST_USE ttt_square_status ttt_move_parse(const ttt_position *position, const char *text,
                                              size_t length, int *cell);

/* The game after moves such as "b2 a1", as far as they are legal. For pictures and lessons. */
ttt_match ttt_match_after(ttt_board board, const char *moves);
ttt_position ttt_position_after(ttt_board board, const char *moves);

/* A named game such as "classic", or else "W,H,K", with ",RULE" unless that is freestyle. */
ttt_name ttt_board_name(ttt_board board);

/* The names of the games, and of the rules that suit any size, with commas between. For messages
 * that say what a board may be. */
typedef struct {
    char games[256], rules[128];
} ttt_board_choices;

ttt_board_choices ttt_board_choices_list(void);

/* Whether `text` is `word`, which is in lower case. */
bool ttt_is_word(const char *text, const char *word);

#endif
