#include "site/files.h"
#include "theme/theme.h"

static const char *const TONES[TONE_COUNT] = {
    [TONE_PLAIN] = "plain",   [TONE_SUNKEN] = "sunken", [TONE_FLAT] = "flat",
    [TONE_STRONG] = "strong", [TONE_RED] = "red",       [TONE_YELLOW] = "yellow",
    [TONE_GREEN] = "green",   [TONE_GREY] = "grey",
};

static const char *const MATERIALS[MATERIAL_COUNT] = {
    [MATERIAL_TILES] = "tiles", [MATERIAL_PEN] = "pen",   [MATERIAL_CHALK] = "chalk",
    [MATERIAL_NEON] = "neon",   [MATERIAL_WOOD] = "wood",
};

static const char *const FINISHES[FINISH_COUNT] = {
    [TILES_FLAT] = "flat",     [TILES_ROUND] = "round",     [TILES_OUTLINED] = "outlined",
    [PAPER_RULED] = "ruled",   [PAPER_SQUARED] = "squared", [PAPER_DOTTED] = "dotted",
    [CHALK_FRAMED] = "framed", [CHALK_PASTEL] = "pastel",   [CHALK_SLATE] = "slate",
    [NEON_BARE] = "bare",      [NEON_BRICKS] = "bricks",    [NEON_DOUBLE] = "double",
    [WOOD_PALE] = "pale",      [WOOD_GOLDEN] = "golden",    [WOOD_DARK] = "dark",
};

static void write_colour(FILE *css, const char *name, const char *suffix, Colour colour) {
    fprintf(css, "  --%s%s: #%06x;\n", name, suffix, (unsigned)colour);
}

static void write_colours(FILE *css, const Theme *theme) {
    write_colour(css, "background", "", theme->background);
    write_colour(css, "surface", "", theme->surface);
    write_colour(css, "shadow", "", theme->shadow);
    write_colour(css, "track", "", theme->track);
    write_colour(css, "dim-tile", "", theme->dim_tile);
    write_colour(css, "text", "", theme->inks[INK_TEXT]);
    write_colour(css, "muted", "", theme->inks[INK_MUTED]);
    for (int seat = 0; seat < 2; seat++) {
        const char *suffix = seat ? "-1" : "-0";
        write_colour(css, "ink", suffix, theme->inks[INK_SEAT_0 + seat]);
        write_colour(css, "mark", suffix, theme->marks[seat]);
        write_colour(css, "won", suffix, theme->won_tiles[seat]);
    }
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        const ButtonColours *button = theme->buttons[tone];
        write_colour(css, TONES[tone], "", button[TOUCH_NONE].fill);
        write_colour(css, TONES[tone], "-hover", button[TOUCH_HOVER].fill);
        write_colour(css, TONES[tone], "-press", button[TOUCH_PRESS].fill);
        write_colour(css, TONES[tone], "-label", button[TOUCH_NONE].label);
    }
}

static void write_board(FILE *css, const Theme *theme) {
    fprintf(css, "  --material: %s;\n", MATERIALS[theme->material]);
    fprintf(css, "  --finish: %s;\n", FINISHES[theme->finish]);
    write_colour(css, "ground", "", theme->board.ground);
    write_colour(css, "lines", "", theme->board.lines);
    write_colour(css, "on-ground", "", theme->inks[INK_BOARD]);
    write_colour(css, "band", "", theme->band);
}

void write_themes(FILE *out) {
    for (int index = 0; index < THEME_COUNT; index++) {
        Theme theme = theme_at(index);
        fprintf(out, "%s[data-theme=\"%d\"] {\n", index == 0 ? ":root, " : "", index);
        fprintf(out, "  color-scheme: %s;\n", theme.dark ? "dark" : "light");
        fprintf(out, "  --theme-name: \"%s\";\n", PALETTES[index].name);
        fprintf(out, "  --outline: %s;\n", theme.outlined ? "var(--muted)" : "transparent");
        write_colours(out, &theme);
        write_board(out, &theme);
        fprintf(out, "}\n");
    }
}
