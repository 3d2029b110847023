/* The boards that one click chooses: the named games, and then two plain sizes. */
#ifndef TTT_APP_PRESETS_H
#define TTT_APP_PRESETS_H

#include "core/variant.h"

enum { MOST_PRESETS = TTT_MOST_GAMES + 2, PRESET_CUSTOM = -1 };

typedef struct {
    const ttt_named_game *games[MOST_PRESETS];
    int count;
} Presets;

Presets presets_list(void);

/* PRESET_CUSTOM for a board that is none of them. */
int preset_of(ttt_board board);

#endif
