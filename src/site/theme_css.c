#include "site/theme_css.h"

#include <string.h>

#include "core/format.h"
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

static TTT_PRINTF(2, 3) void append(char *css, const char *format, ...) {
    size_t used = strlen(css);
    va_list values;
    va_start(values, format);
    ttt_vformat(css + used, THEME_CSS_SIZE - used, format, values);
    va_end(values);
}

static void append_colour(char *css, const char *name, const char *suffix, Colour colour) {
    append(css, "  --%s%s: #%06x;\n", name, suffix, (unsigned)colour);
}

static void append_colours(char *css, const Theme *theme) {
    append_colour(css, "background", "", theme->background);
    append_colour(css, "surface", "", theme->surface);
    append_colour(css, "shadow", "", theme->shadow);
    append_colour(css, "track", "", theme->track);
    append_colour(css, "dim-tile", "", theme->dim_tile);
    append_colour(css, "text", "", theme->inks[INK_TEXT]);
    append_colour(css, "muted", "", theme->inks[INK_MUTED]);
    for (int seat = 0; seat < 2; seat++) {
        const char *suffix = seat ? "-1" : "-0";
        append_colour(css, "ink", suffix, theme->inks[INK_SEAT_0 + seat]);
        append_colour(css, "mark", suffix, theme->marks[seat]);
        append_colour(css, "won", suffix, theme->won_tiles[seat]);
    }
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        const ButtonColours *button = theme->buttons[tone];
        append_colour(css, TONES[tone], "", button[TOUCH_NONE].fill);
        append_colour(css, TONES[tone], "-hover", button[TOUCH_HOVER].fill);
        append_colour(css, TONES[tone], "-press", button[TOUCH_PRESS].fill);
        append_colour(css, TONES[tone], "-label", button[TOUCH_NONE].label);
    }
}

static void append_board(char *css, const Theme *theme) {
    append(css, "  --material: %s;\n", MATERIALS[theme->material]);
    append(css, "  --finish: %s;\n", FINISHES[theme->finish]);
    append_colour(css, "ground", "", theme->board.ground);
    append_colour(css, "lines", "", theme->board.lines);
    append_colour(css, "on-ground", "", theme->inks[INK_BOARD]);
    append_colour(css, "band", "", theme->band);
}

void theme_css(char out[THEME_CSS_SIZE]) {
    out[0] = '\0';
    for (int index = 0; index < THEME_COUNT; index++) {
        Theme theme = theme_at(index);
        append(out, "%s[data-theme=\"%d\"] {\n", index == 0 ? ":root, " : "", index);
        append(out, "  color-scheme: %s;\n", theme.dark ? "dark" : "light");
        append(out, "  --theme-name: \"%s\";\n", PALETTES[index].name);
        append(out, "  --outline: %s;\n", theme.outlined ? "var(--muted)" : "transparent");
        append_colours(out, &theme);
        append_board(out, &theme);
        append(out, "}\n");
    }
}
