#include "theme/palettes.h"

#include "core/base.h"

// clang-format off
const Palette PALETTES[THEME_COUNT] = {
    {N_("Paper"), 0xf2f1eb, 0xffffff, 0x1f232b, {0x1f62d6, 0xe9565c}, MATERIAL_TILES, false,
     TILES_FLAT},
    {N_("Meadow"), 0xe6f0e1, 0xfcfefa, 0x1d2b20, {0x2a7d4f, 0xcf6416}, MATERIAL_WOOD, false,
     WOOD_PALE},
    {N_("Lagoon"), 0xdeeff2, 0xfafeff, 0x14303a, {0x087a8a, 0xe0543f}, MATERIAL_PEN, false,
     PAPER_SQUARED},
    {N_("Blossom"), 0xfae8ec, 0xfffbfc, 0x3a2029, {0xc92f72, 0x43779f}, MATERIAL_PEN, false,
     PAPER_DOTTED},
    {N_("Lavender"), 0xebe7f7, 0xfdfcff, 0x27213d, {0x6945d1, 0xb86e00}, MATERIAL_TILES, false,
     TILES_ROUND},
    {N_("Dune"), 0xf1e4cd, 0xfffaf0, 0x35291b, {0x22666b, 0xb9482a}, MATERIAL_WOOD, false,
     WOOD_GOLDEN},
    {N_("Newsprint"), 0xe8e9eb, 0xfcfcfc, 0x1b1c1f, {0x2b2f36, 0xd0262f}, MATERIAL_PEN, false,
     PAPER_RULED},
    {N_("Midnight"), 0x141824, 0x232839, 0xe8ebf6, {0x5cc5ff, 0xffb454}, MATERIAL_NEON, false,
     NEON_BRICKS},
    {N_("Chalkboard"), 0x1a2a24, 0x273c34, 0xeef3ec, {0xf3f1e4, 0xf5d56b}, MATERIAL_CHALK, false,
     CHALK_FRAMED},
    {N_("Ember"), 0x201715, 0x342622, 0xf6eae3, {0xff8a5c, 0x8fd3c7}, MATERIAL_WOOD, false,
     WOOD_DARK},
    {N_("Neon"), 0x120d22, 0x241a40, 0xf0eaff, {0x3be8dc, 0xff6ec4}, MATERIAL_NEON, false,
     NEON_BARE},
    {N_("Deep Sea"), 0x09222f, 0x133849, 0xe1f2f7, {0x6fe0c0, 0xff9484}, MATERIAL_NEON, false,
     NEON_DOUBLE},
    {N_("Plum"), 0x241625, 0x3a253b, 0xf6e9f3, {0xd3a6ff, 0xbfe37a}, MATERIAL_CHALK, false,
     CHALK_PASTEL},
    {N_("Graphite"), 0x1b1c1e, 0x2c2e32, 0xececee, {0x8ab6ff, 0xff8f94}, MATERIAL_CHALK, false,
     CHALK_SLATE},
    {N_("High Contrast"), 0x000000, 0x000000, 0xffffff, {0x33e6ff, 0xffee33}, MATERIAL_TILES, true,
     TILES_OUTLINED},
};
// clang-format on

const BoardColours BOARD_COLOURS[FINISH_COUNT] = {
    [TILES_FLAT] = {0xf2f1eb, 0x25304b},     [TILES_ROUND] = {0xd5cbf2, 0x33256b},
    [TILES_OUTLINED] = {0x000000, 0x262626}, [PAPER_RULED] = {0xfdfcf5, 0x33363d},
    [PAPER_SQUARED] = {0xf8fdfe, 0x1c4488},  [PAPER_DOTTED] = {0xfffaf6, 0x80596a},
    [CHALK_FRAMED] = {0x223a30, 0xc9dcd2},   [CHALK_PASTEL] = {0x38213b, 0xf0a9c0},
    [CHALK_SLATE] = {0x2b2e33, 0xd9dbe0},    [NEON_BARE] = {0x120d22, 0x8457ff},
    [NEON_BRICKS] = {0x1d2133, 0xff5470},    [NEON_DOUBLE] = {0x061a27, 0x2f9bf0},
    [WOOD_PALE] = {0xe9d5a9, 0x66583a},      [WOOD_GOLDEN] = {0xe0b068, 0x59401c},
    [WOOD_DARK] = {0x925837, 0x2a160b},
};
