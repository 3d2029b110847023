/* The Swap2 opening in the terminal, where a player keeps their mark and the stones change hands.
 */
#ifndef TTT_CLI_SWAP2_H
#define TTT_CLI_SWAP2_H

#include "cli/game.h"

/* Says what the player to move has to do. */
void swap2_narrate_turn(const Game *game);

/* Says who took which side, if that is what has happened since `before`. */
void swap2_narrate_choice(const Game *game, const ttt_match *before);

/* The side that a word takes, or TTT_NOBODY. */
ttt_side swap2_side_meant(const ttt_match *match, const char *text);

#endif
