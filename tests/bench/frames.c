/* The processor time of each frame of every animation at 1920x1080, in every theme.
 *
 * Usage: bench_frames [THEME]
 *
 * A frame is building the game's whole page and painting what changed. Each is the least of three
 * runs, since a busy machine only adds time. The first frame of a page is listed apart: it draws
 * the material, which the others copy. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/format.h"
#include "desktop/view/painter.h"
#include "support/player.h"

enum { RUNS = 3, FRAME_MS = 16, MOST_FRAMES = 160, SETTLING_MS = 5000 };

static const Size WINDOW = {1920, 1080};

/* A game whose last move is timed. */
typedef struct {
    const char *name, *board;
    const char *moves; /* NULL for the longest of some random games that a line ends */
    bool discs;
} Act;

static const Act ACTS[] = {
    {"win", "classic", "b2 a1 c1 b1 a2 c2 a3", false},
    {"discs", "classic", "b2 a1 c1 b1 a2 c2 a3", true},
    {"draw", "classic", "b2 a1 c1 a3 a2 c2 b1 b3 c3", false},
    {"misere", "misere", "b2 a1 c1 b1 a3", false},
    {"vanish", "vanishing", "b2 a1 c1 a3 a2 c2 b1", false},
    {"four", "four-in-a-row", NULL, false},
    {"ultimate", "ultimate", NULL, false},
    {"20x20", "20,20,6", NULL, false},
};

static Painter painter;
static cairo_surface_t *surface;

static double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_frame(Message message, int after_ms) {
    double start = processor_ms();
    controller_send(&game, message, game.app.now + after_ms);
    Frame frame = {&game.screen, &game.interaction, game.app.settings.theme, 1, game.app.now};
    cairo_region_destroy(painter_paint(&painter, surface, &frame));
    return processor_ms() - start;
}

static ttt_match game_of(const Act *act) {
    const ttt_match *match = &game.app.table.match;
    ttt_match longest = {0};
    for (uint64_t seed = 1; !act->moves && seed <= 40; seed++) {
        open_table(act->board, PERSON);
        play_at_random(&(ttt_random){seed}, TTT_MAX_MOVES);
        if (match->position.result != TTT_DRAW && match->position.count > longest.position.count)
            longest = *match;
    }
    if (!act->moves) return longest;
    open_table(act->board, PERSON);
    click_squares(act->moves);
    return *match;
}

/* Plays all but the last move, with nothing kept from any earlier drawing. */
static void set_up(const Act *act, const ttt_match *match, int theme) {
    open_table(act->board, PERSON);
    game.app.settings.theme = theme;
    for (int seat = 0; act->discs && seat < TTT_SEATS; seat++)
        ttt_copy(game.app.table.seats[seat].mark, TTT_MARK_SIZE, seat ? "○" : "●");
    for (int i = 0; i < match->position.count - 1; i++)
        controller_send(&game, (Message){MSG_PLACE, match->moves[i]}, 0);
    controller_resize(&game, WINDOW);
    painter_close(&painter);
    typesetter_close(painter.typesetter);
    painter.typesetter = typesetter_open();
    painter.valid = false;
}

/* Returns the worst frame of the move, and writes the time of the frame before it. */
static double time_act(const Act *act, const ttt_match *match, int theme, double *first) {
    static const Message TICK = {MSG_TICK, 0};
    double least[MOST_FRAMES] = {0}, worst = 0;
    *first = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        set_up(act, match, theme);
        *first = fmin(*first, time_frame(TICK, SETTLING_MS));
        for (int i = 0; i == 0 || (i < MOST_FRAMES && controller_next_wake(&game) != TTT_NEVER);
             i++) {
            double spent =
                time_frame(i ? TICK : (Message){MSG_PLACE, match->position.last}, FRAME_MS);
            least[i] = run == 0 ? spent : fmin(least[i], spent);
        }
    }
    for (int i = 0; i < MOST_FRAMES; i++) worst = fmax(worst, least[i]);
    return worst;
}

/* Prints a row, and returns its worst frame. */
static double time_theme(int theme, const ttt_match *matches) {
    double worst = 0, worst_first = 0;
    printf("%-14s", PALETTES[theme].name);
    for (int i = 0; i < TTT_COUNT(ACTS); i++) {
        double first, frame = time_act(&ACTS[i], &matches[i], theme, &first);
        printf("%9.1f", frame);
        worst = fmax(worst, frame);
        worst_first = fmax(worst_first, first);
    }
    printf("%13.1f\n", worst_first);
    return worst;
}

int main(int argc, char **argv) {
    ttt_match *matches = calloc(TTT_COUNT(ACTS), sizeof *matches);
    if (!matches) return 1;
    double worst = 0;
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WINDOW.w, WINDOW.h);
    printf("%-14s", "ms");
    for (int i = 0; i < TTT_COUNT(ACTS); i++) {
        printf("%9s", ACTS[i].name);
        matches[i] = game_of(&ACTS[i]);
    }
    printf("%13s\n", "first frame");
    for (int theme = 0; theme < THEME_COUNT; theme++)
        if (argc == 1 || strcmp(argv[1], PALETTES[theme].name) == 0)
            worst = fmax(worst, time_theme(theme, matches));
    printf("The worst frame of any animation took %.1f ms. The 20x20 game has %d moves.\n", worst,
           matches[TTT_COUNT(ACTS) - 1].position.count);
    free(matches);
    painter_close(&painter);
    typesetter_close(painter.typesetter);
    cairo_surface_destroy(surface);
    return 0;
}
