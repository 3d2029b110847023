/* The chosen colours and the material of each theme. theme.c derives the rest. */
#ifndef TTT_THEME_PALETTES_H
#define TTT_THEME_PALETTES_H

#include <stdbool.h>

#include "theme/colour.h"

enum { THEME_COUNT = 15 };

/* What the board and its marks are made of. */
typedef enum {
    MATERIAL_TILES,
    MATERIAL_PEN,
    MATERIAL_CHALK,
    MATERIAL_NEON,
    MATERIAL_WOOD, /* with black and white stones, whatever the marks */
    MATERIAL_COUNT,
} Material;

/* Which of its material's three looks a theme has. */
typedef enum {
    TILES_FLAT,
    TILES_ROUND,
    TILES_OUTLINED,
    PAPER_RULED,
    PAPER_SQUARED,
    PAPER_DOTTED,
    CHALK_FRAMED,
    CHALK_PASTEL,
    CHALK_SLATE,
    NEON_BARE,
    NEON_BRICKS,
    NEON_DOUBLE,
    WOOD_PALE,
    WOOD_GOLDEN,
    WOOD_DARK,
    FINISH_COUNT,
} Finish;

typedef struct {
    Colour ground; /* what the board lies on or is cut from */
    Colour lines;  /* of its grid; of tiles, the frame that marks fall through */
} BoardColours;

typedef struct {
    const char *name; /* untranslated */
    Colour background, surface, text;
    Colour seats[2];
    Material material;
    bool outlined; /* tiles and buttons get a border, for high contrast */
    Finish finish;
} Palette;

/* Themes are stored by their place here, so the order stays. */
extern const Palette PALETTES[THEME_COUNT];

extern const BoardColours BOARD_COLOURS[FINISH_COUNT];

#endif
