/* A board as lines of text, for a terminal or a string. It holds no words, so it needs no
 * translation. Columns stay aligned whatever the width of the marks. */
#ifndef TTT_TABLE_BOARD_TEXT_H
#define TTT_TABLE_BOARD_TEXT_H

#include "table/table.h"

/* These shape the 3x3 board, whose free squares show their numbers. Any other board has
 * coordinates along its edges and a dot on each free square. */
typedef enum {
    TTT_STYLE_PLAIN,   /* " 1 | 2 | 3", with rules between the rows */
    TTT_STYLE_LARGE,   /* boxes seven columns wide and three rows high */
    TTT_STYLE_COMPACT, /* "1|2|3" */
} ttt_style;

/* Enough for the largest board with the longest marks, in colour. */
enum { TTT_BOARD_TEXT_SIZE = 16384 };

/* Every line ends in a newline. `colour` adds terminal escapes, which also highlight the last move
 * and the winning line. In Ultimate only the squares that may be played have a dot, and a won small
 * board is shown as one mark in its middle. Returns `out`. */
char *ttt_board_text(const ttt_table *table, ttt_style style, bool colour,
                     char out[TTT_BOARD_TEXT_SIZE]);

#endif
