/* Boards and their squares, as the screens word them. */
#ifndef TTT_WIDGETS_BOARD_WORDS_H
#define TTT_WIDGETS_BOARD_WORDS_H

#include "coach/hint.h"
#include "desktop/ui/screen.h"
#include "words/sentence.h"

/* A named game's title, or else the size and any special rule. It is translated. */
const char *board_title(Screen *screen, ttt_board board);

/* The point of the game on a board, in a few words. */
const char *board_summary(ttt_board board);

/* Why a move on `cell` got `refusal`: translated, or NULL if it got none. */
const char *move_refusal_label(const ttt_position *position, int cell, ttt_refusal refusal);

/* Says why the side that made a line has lost, or is NULL if none has. */
const char *losing_line_text(Screen *screen, const ttt_position *position);

/* Why a move is good, as a clause. */
const char *hint_reason(Screen *screen, const ttt_hint *hint);

/* Makes a sentence last as long as the screen. */
const char *screen_keep(Screen *screen, Sentence words);

#endif
