/* The table of a run in the terminal, and the changes that can be made to it. */
#ifndef TTT_CLI_GAME_H
#define TTT_CLI_GAME_H

#include "cli/console.h"

typedef struct {
    Session *session;
    Console console;
    ttt_table table;         /* only game.c writes it */
    ttt_match before;        /* the game before it in this run; all zero if there was none */
    ttt_level next_opponent; /* who was suggested after the game */
    ttt_kept *kept;          /* by the computer, from move to move */
} Game;

void game_begin(Game *game, const ttt_setup *setup);

/* Takes up the terminal's last game. Without STORE_OK, a game has yet to begin. */
TTT_MUST_USE StoreStatus game_resume(Game *game);

void game_play_again(Game *game, bool next_opponent);
TTT_MUST_USE ttt_refusal game_act(Game *game, ttt_action action);

/* Takes back a resignation, or else the moves since a person's latest turn. */
TTT_MUST_USE ttt_refusal game_undo(Game *game);

void game_note_hint(Game *game);
void game_let_computer_move(Game *game);

#endif
