/* Every colour on the screen, by what it is for. */
#ifndef TTT_THEME_THEME_H
#define TTT_THEME_THEME_H

#include "theme/palettes.h"

/* Colours of text on the background or on a surface. */
typedef enum {
    INK_TEXT,
    INK_MUTED,
    INK_SEAT_0,
    INK_SEAT_1,
    INK_ALERT, /* a mistake or a threat */
    INK_BOARD, /* readable on the board's ground too */
    INK_COUNT,
} Ink;

/* Colours of buttons. */
typedef enum {
    TONE_PLAIN,
    TONE_SUNKEN, /* on a panel */
    TONE_FLAT,
    TONE_STRONG,
    TONE_RED,
    TONE_YELLOW,
    TONE_GREEN,
    TONE_GREY,
    TONE_COUNT,
} Tone;

/* A white stone on pale wood is parted from it by its edge. */
enum { BLACK_STONE = 0x111214, WHITE_STONE = 0xf8f6ef, WHITE_STONE_EDGE = 0x66583f };

/* White can be read on it. */
enum { ALERT_RED = 0xc9353f };

typedef enum { TOUCH_NONE, TOUCH_HOVER, TOUCH_PRESS, TOUCH_COUNT } Touch;

typedef struct {
    Colour fill, label;
} ButtonColours;

typedef struct {
    Colour background, surface, shadow;
    Colour track; /* the unfilled part of a dial, and thin rules */
    Colour inks[INK_COUNT];
    Colour marks[2];
    Colour won_tiles[2];
    Colour dim_tile;  /* a square that is out of reach for now */
    Colour forbidden; /* the sign on a square that the rules bar */
    Material material;
    Finish finish;
    BoardColours board;
    Colour accents[2]; /* each seat's colour, for frames and hints on the board's ground */
    Colour band;       /* under a winning row of stones or discs */
    ButtonColours buttons[TONE_COUNT][TOUCH_COUNT];
    bool dark, outlined;
} Theme;

/* `index` is from 0 to THEME_COUNT - 1. */
Theme theme_at(int index);

#endif
