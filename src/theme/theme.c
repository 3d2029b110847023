#include "theme/theme.h"

enum { BLACK = 0x000000, WHITE = 0xffffff };

static const double TEXT_CONTRAST = 4.5, SHAPE_CONTRAST = 3;

static bool is_dark(Colour colour) {
    return colour_contrast(colour, WHITE) > colour_contrast(colour, BLACK);
}

static bool is_readable(const Palette *palette, Colour ink) {
    return colour_contrast(ink, palette->background) >= TEXT_CONTRAST &&
           colour_contrast(ink, palette->surface) >= TEXT_CONTRAST;
}

/* A colour that suits a thick mark may be too pale for letters: it gives up as little as it must.
 */
static Colour readable(const Palette *palette, Colour colour) {
    for (int percent = 0; percent < 100; percent += 2) {
        Colour ink = colour_mix(colour, palette->text, percent / 100.0);
        if (is_readable(palette, ink)) return ink;
    }
    return palette->text;
}

static void set_tone(Theme *theme, Tone tone, Colour fill, Colour label, Colour when_touched) {
    static const double SHARES[TOUCH_COUNT] = {0, 0.08, 0.16};
    for (int touch = 0; touch < TOUCH_COUNT; touch++)
        theme->buttons[tone][touch] =
            (ButtonColours){colour_mix(fill, when_touched, SHARES[touch]), label};
}

static void set_tones(Theme *theme, const Palette *palette) {
    bool dark = is_dark(palette->background);
    Colour grey = dark ? 0x303134 : 0xd9d9d9;
    set_tone(theme, TONE_PLAIN, palette->surface, palette->text, palette->text);
    set_tone(theme, TONE_SUNKEN, palette->background, palette->text, palette->text);
    set_tone(theme, TONE_FLAT, palette->background, palette->text, palette->text);

    set_tone(theme, TONE_STRONG, palette->text, palette->background, palette->background);
    set_tone(theme, TONE_RED, ALERT_RED, WHITE, BLACK);
    set_tone(theme, TONE_YELLOW, 0xf5c842, 0x241f10, BLACK);
    set_tone(theme, TONE_GREEN, 0x1f7a4d, WHITE, BLACK);
    set_tone(theme, TONE_GREY, grey, dark ? 0x9d9ea2 : 0x5c5c5c, grey);
}

/* `colour`, moved towards black or white only as far as it must be to stand out from `ground`. */
static Colour standing_out(Colour colour, Colour ground, double contrast) {
    Colour extreme = is_dark(ground) ? WHITE : BLACK;
    for (int percent = 0; percent < 100; percent += 4) {
        Colour moved = colour_mix(colour, extreme, percent / 100.0);
        if (colour_contrast(moved, ground) >= contrast) return moved;
    }
    return extreme;
}

static void set_board(Theme *theme, const Palette *palette) {
    theme->material = palette->material;
    theme->finish = palette->finish;
    theme->board = BOARD_COLOURS[palette->finish];
    Colour ground = theme->board.ground;
    theme->inks[INK_BOARD] = standing_out(theme->inks[INK_MUTED], ground, TEXT_CONTRAST + 0.5);
    theme->forbidden = theme->inks[INK_BOARD]; /* any hue might be taken for a player's */
    theme->band = palette->material == MATERIAL_WOOD && !theme->dark ? 0x2f8f4e : 0xffd24d;
    for (int seat = 0; seat < 2; seat++)
        theme->accents[seat] = standing_out(palette->seats[seat], ground, SHAPE_CONTRAST);
}

Theme theme_at(int index) {
    const Palette *palette = &PALETTES[index];
    bool dark = is_dark(palette->background);
    Colour muted = colour_mix(palette->text, palette->background, palette->outlined ? 0.1 : 0.35);
    Theme theme = {
        .background = palette->background,
        .surface = palette->surface,
        .shadow = colour_mix(palette->background, BLACK, dark ? 0.3 : 0.09),
        .track = colour_mix(palette->background, palette->text, palette->outlined ? 0.35 : 0.13),
        .inks = {[INK_TEXT] = palette->text,
                 [INK_MUTED] = readable(palette, muted),
                 [INK_ALERT] = readable(palette, dark ? 0xff7a70 : ALERT_RED)},
        .dim_tile = colour_mix(palette->surface, palette->background, 0.4),
        .dark = dark,
        .outlined = palette->outlined,
    };
    for (int seat = 0; seat < 2; seat++) {
        theme.marks[seat] = palette->seats[seat];
        /* Stones have no colour for their players' names to take. */
        theme.inks[INK_SEAT_0 + seat] = palette->material == MATERIAL_WOOD
                                            ? theme.inks[INK_TEXT]
                                            : readable(palette, palette->seats[seat]);
        theme.won_tiles[seat] = colour_mix(palette->surface, theme.marks[seat], dark ? 0.2 : 0.12);
    }
    set_tones(&theme, palette);
    set_board(&theme, palette);
    return theme;
}
