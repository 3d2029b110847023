/* The choices on the New game page. Nothing changes at the table until the game is started. */
#ifndef TTT_APP_NEW_GAME_H
#define TTT_APP_NEW_GAME_H

#include "desktop/app/messages.h"
#include "desktop/ui/field.h"
#include "table/table.h"

enum { PRESET_CUSTOM = 5, PRESET_COUNT, MARK_CHOICES = 6 };

extern const char *const MARKS[MARK_CHOICES];

typedef struct {
    ttt_setup setup; /* its names are not kept up: see `names` */
    ttt_mode mode;
    bool time_chosen; /* here, so that it no longer follows the board */
    int preset;
    ttt_board custom;
    Field names[TTT_SEATS];
} NewGame;

/* Starts from what is at the table. */
void new_game_open(NewGame *form, const ttt_table *table);

/* Other pages' messages are ignored. */
void new_game_update(NewGame *form, Message message);

ttt_board new_game_board(const NewGame *form, int preset);

/* The game as chosen, or why it cannot start. */
TTT_MUST_USE ttt_refusal new_game_setup(const NewGame *form, ttt_setup *setup);

#endif
