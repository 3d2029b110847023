/* The choices on the New game page. Nothing changes at the table until the game is started. */
#ifndef TTT_PAGES_NEW_GAME_FORM_H
#define TTT_PAGES_NEW_GAME_FORM_H

#include "core/variant.h"
#include "desktop/app/messages.h"
#include "desktop/ui/field.h"
#include "table/table.h"

enum { MOST_PRESETS = TTT_MOST_GAMES + 2, PRESET_CUSTOM = -1, MARK_CHOICES = 6 };

/* The boards that one click chooses: the named games, and then two plain sizes. */
typedef struct {
    const ttt_named_game *games[MOST_PRESETS];
    int count;
} Presets;

extern const char *const MARKS[MARK_CHOICES];

typedef struct {
    ttt_setup setup; /* its names are not kept up: see `names` */
    ttt_mode mode;
    bool time_chosen; /* here, so that it no longer follows the board */
    int preset;       /* its place among the presets, or PRESET_CUSTOM */
    ttt_board custom;
    Field names[TTT_SEATS];
} NewGame;

/* Starts from what is at the table. */
void new_game_open(NewGame *form, const ttt_table *table);

/* Other pages' messages are ignored. */
void new_game_update(NewGame *form, Message message);

Presets new_game_presets(void);

/* PRESET_CUSTOM for a board that is none of them. */
int new_game_preset_of(ttt_board board);

/* The game as chosen, or why it cannot start. */
TTT_MUST_USE ttt_refusal new_game_setup(const NewGame *form, ttt_setup *setup);

#endif
