/* The written names of squares, boards and levels. Reading ignores case and outer spaces. */
#ifndef TTT_CORE_NOTATION_H
#define TTT_CORE_NOTATION_H

#include "core/board.h"
#include "ttt/level.h"

enum { TTT_LEVELS = TTT_BEST + 1 };

/* Returned by value, so that `ttt_square_name(board, cell).text` can stand as an argument. */
typedef struct {
    char text[16];
} ttt_name;

/* A column letter and a row number: a1 is top left. */
ttt_name ttt_square_name(ttt_board board, int cell);

typedef enum { TTT_SQUARE_FOUND, TTT_SQUARE_OFF_BOARD, TTT_SQUARE_MALFORMED } ttt_square_status;

/* Reads `length` bytes such as "b2" or "b 2", or on a 3x3 board also "5". */
TTT_MUST_USE ttt_square_status ttt_square_parse(ttt_board board, const char *text, size_t length,
                                                int *cell);

/* "classic", "gomoku", "ultimate", or "W,H,K". */
ttt_name ttt_board_name(ttt_board board);

/* "random", "easy", "medium", "hard" or "best". */
const char *ttt_level_name(ttt_level level);

/* The same for people to read, untranslated: "Easy". */
const char *ttt_level_title(ttt_level level);

TTT_MUST_USE bool ttt_level_parse(const char *text, ttt_level *level);

/* Whether `text` is `word`, which is in lower case. */
bool ttt_is_word(const char *text, const char *word);

#endif
