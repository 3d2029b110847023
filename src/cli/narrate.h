/* What the game tells its players. */
#ifndef TTT_CLI_NARRATE_H
#define TTT_CLI_NARRATE_H

#include "cli/game.h"
#include "coach/hint.h"

void narrate_welcome(const Session *session);

/* In place of the welcome, for a resumed game. */
void narrate_return(const Game *game);

void narrate_how_to_move(ttt_board board);
void narrate_help(ttt_board board);
void narrate_clock(const Session *session);

/* The board, and in words what it cannot show. */
void narrate_board(const Game *game);

/* The result of a finished game, and the tally. */
void narrate_end(const Game *game);

/* The legal move that was typed. For anything else it says what is wrong, and where that helps what
 * to type instead, and gives TTT_NO_CELL. */
int understand_move(const Game *game, const char *text);

void narrate_hint(const Game *game, const ttt_hint *hint);

/* A square as this board shows it: "5" or "h8". */
ttt_name square_label(ttt_board board, int cell);

#endif
