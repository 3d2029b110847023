/* The five chosen colours of each theme. theme.c derives the rest. */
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

typedef struct {
    const char *name; /* untranslated */
    Colour background, surface, text;
    Colour seats[2];
    Material material;
    bool outlined; /* tiles and buttons get a border, for high contrast */
} Palette;

/* Themes are stored by their place here, so the order stays. */
extern const Palette PALETTES[THEME_COUNT];

#endif
