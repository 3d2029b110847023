/* Writes sheets that show every theme side by side, for a person to look at.
 *
 * Usage: contact_sheets FOLDER [SHEET]... */
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/widgets.h"
#include "support/stage.h"

enum { SIDE = 600, ACROSS = 5 };

#define GOMOKU "h8 h7 i8 g8 j8 i7 k7 j6 k6 g9 k5 f9 k9 g10"
#define ULTIMATE "e4 f2 h5 e5 f6 g7 b1 d1 b2 f4 i1 i2 i4 h1 d2 c5 h6 f8 g6 b9 f9 i7 g3 b8 f5 d6"

static void play(Stage *stage, const char *square, Mood mood, int then_ms) {
    stage_play(stage, stage_cell(stage, square), mood);
    stage->view.now += then_ms;
}

static void classic(Stage *stage) {
    stage_set(stage, "classic", "b2 a1 c1 c2 c3");
}

static void win(Stage *stage) {
    stage_set(stage, "classic", "b2 a1 c1 b1");
    play(stage, "a3", MOOD_WIN, 720);
}

static void loss(Stage *stage) {
    stage_set(stage, "misere", "b2 a1 c1 b1");
    play(stage, "a3", MOOD_LOSS, 800);
}

static void draw(Stage *stage) {
    stage_set(stage, "classic", "b2 a1 c1 a3 a2 c2 b1 b3");
    ttt_copy(stage->table.seats[0].mark, TTT_MARK_SIZE, "●");
    ttt_copy(stage->table.seats[1].mark, TTT_MARK_SIZE, "○");
    play(stage, "c3", MOOD_DRAW, 800);
}

static void vanishing(Stage *stage) {
    stage_set(stage, "vanishing", "b2 a1 c1 a3 a2 c2");
    stage_point(stage, "b1");
    stage->view.suggested = stage_cell(stage, "c3");
    ttt_copy(stage->interaction.focused, WIDGET_ID_SIZE, "cell.7");
}

static void ultimate(Stage *stage) {
    stage_set(stage, "ultimate", ULTIMATE);
    stage_point(stage, "b7");
}

static void ultimate_end(Stage *stage) {
    stage_set(stage, "ultimate", "");
    stage_play_at_random(stage, 81, 3);
}

static void four(Stage *stage) {
    stage_set(stage, "four-in-a-row", "d1 d1 c1 e1 e1 c1 d1 f1 f1 c1");
    stage_point(stage, "b1");
}

static void four_end(Stage *stage) {
    stage_set(stage, "four-in-a-row", "");
    stage_play_at_random(stage, 42, 5);
}

static void gomoku(Stage *stage) {
    stage_set(stage, "gomoku", GOMOKU);
    play(stage, "k8", MOOD_NONE, 2000);
}

static void renju(Stage *stage) {
    stage_set(stage, "renju", "f8 g9 g8 i7 h6 j9 h7 g6");
    stage_point(stage, "k5");
    stage->view.suggested = stage_cell(stage, "h10");
    ttt_copy(stage->interaction.focused, WIDGET_ID_SIZE, "cell.48");
}

static void largest(Stage *stage) {
    stage_set(stage, "20,20,6", "");
    stage_play_at_random(stage, 130, 2);
}

/* Miniatures at the sizes of cards and of lists, and the marks that a player can choose. */
static void add_pictures(Screen *screen) {
    static const char *const CHOICES[] = {"O", "X", "●", "○", "■", "▲", "◆", "Z"};
    const ttt_named_game *games[TTT_MOST_GAMES];
    int count = ttt_min(ttt_named_games(games), 8);
    screen->count = 0;
    screen->scale = 1;
    screen_add(screen, WIDGET_PANEL, "", (Box){10, 10, SIDE - 20, SIDE - 20}, "");
    for (int i = 0; i < count; i++) {
        int column = i % 4, row = i / 4;
        add_sample_picture(screen, "", (Box){24 + 140 * column, 30 + 140 * row, 130, 130},
                           games[i]);
        add_picture_after(screen, (Box){30 + 68 * i, 330, 50, 50}, games[i]->board,
                          games[i]->sample);
    }
    for (int i = 0; i < TTT_COUNT(CHOICES); i++) {
        add_mark(screen, (Box){35 + 68 * i, 410, 40, 40}, CHOICES[i], i % 2);
        screen_add(screen, WIDGET_BUTTON, "", (Box){30 + 68 * i, 480, 50, 50}, CHOICES[i])->look =
            (Look){.icon = ICON_MARK, .seat = i % 2};
    }
}

static const struct {
    const char *name;
    void (*set)(Stage *stage);
    void (*add)(Screen *screen);
} SHEETS[] = {
    {"classic", classic, NULL},
    {"win", win, NULL},
    {"loss", loss, NULL},
    {"draw", draw, NULL},
    {"vanishing", vanishing, NULL},
    {"ultimate", ultimate, NULL},
    {"ultimate-end", ultimate_end, NULL},
    {"four", four, NULL},
    {"four-end", four_end, NULL},
    {"gomoku", gomoku, NULL},
    {"renju", renju, NULL},
    {"largest", largest, NULL},
    {"pictures", classic, add_pictures},
};

static bool write_sheet(Stage *stage, int index, const char *folder) {
    cairo_surface_t *sheet =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, ACROSS * SIDE, THEME_COUNT / ACROSS * SIDE);
    cairo_t *cr = cairo_create(sheet);
    for (stage->theme = 0; stage->theme < THEME_COUNT; stage->theme++) {
        SHEETS[index].set(stage);
        stage_build(stage);
        if (SHEETS[index].add) SHEETS[index].add(&stage->screen);
        stage_paint(stage);
        int column = stage->theme % ACROSS, row = stage->theme / ACROSS;
        cairo_set_source_surface(cr, stage->surface, column * SIDE, row * SIDE);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    char path[1024];
    ttt_format(path, sizeof path, "%s/%s.png", folder, SHEETS[index].name);
    bool written = cairo_surface_write_to_png(sheet, path) == CAIRO_STATUS_SUCCESS;
    if (!written) fprintf(stderr, "cannot write %s\n", path);
    cairo_surface_destroy(sheet);
    return written;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("Usage: contact_sheets FOLDER [SHEET]...\n", stderr);
        return 2;
    }
    Stage *stage = stage_open((Size){SIDE, SIDE});
    bool written = true;
    for (int sheet = 0; written && sheet < TTT_COUNT(SHEETS); sheet++) {
        bool wanted = argc == 2;
        for (int i = 2; i < argc; i++) wanted |= strcmp(argv[i], SHEETS[sheet].name) == 0;
        if (wanted) written = write_sheet(stage, sheet, argv[1]);
    }
    stage_close(stage);
    return !written;
}
