#include "desktop/app/presets.h"

static const ttt_named_game SIZES[] = {
    {"4x4",
     N_("4×4"),
     N_("Four in a row, with little room to spare"),
     {.width = 4, .height = 4, .k = 4},
     "b2 c2 c3 a1"},
    {"6x6",
     N_("6×6"),
     N_("Four in a row, with room for traps"),
     {.width = 6, .height = 6, .k = 4},
     "c3 d3 d4 b2 c4"},
};

static_assert(TTT_MOST_GAMES + TTT_COUNT(SIZES) <= MOST_PRESETS, "all can be listed");

Presets presets_list(void) {
    Presets presets;
    presets.count = ttt_named_games(presets.games);
    for (int i = 0; i < TTT_COUNT(SIZES); i++) presets.games[presets.count++] = &SIZES[i];
    return presets;
}

int preset_of(ttt_board board) {
    Presets presets = presets_list();
    for (int i = 0; i < presets.count; i++)
        if (ttt_board_equal(presets.games[i]->board, board)) return i;
    return PRESET_CUSTOM;
}
