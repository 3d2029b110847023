/* The processor time of each frame of every animation at 1920x1080, in every theme.
 *
 * Usage: bench_frames [THEME]
 *
 * A frame is building the board's widgets and painting what changed. Each is the least of three
 * runs, since a busy machine only adds time. The first frame of a board is listed apart: it draws
 * the material, which the others copy. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "core/format.h"
#include "support/stage.h"

enum { RUNS = 3, FRAME_MS = 16, MOST_FRAMES = 160 };

/* A position, and the move whose frames are timed. */
typedef struct {
    const char *name, *board;
    const char *moves; /* NULL for the longest of some random games that a line ends */
    const char *move;
    Mood mood;
    bool discs;
} Act;

static const Act ACTS[] = {
    {"win", "classic", "b2 a1 c1 b1 a2 c2", "a3", MOOD_WIN, false},
    {"discs", "classic", "b2 a1 c1 b1 a2 c2", "a3", MOOD_WIN, true},
    {"draw", "classic", "b2 a1 c1 a3 a2 c2 b1 b3", "c3", MOOD_DRAW, false},
    {"loss", "misere", "b2 a1 c1 b1", "a3", MOOD_LOSS, false},
    {"vanish", "vanishing", "b2 a1 c1 a3 a2 c2", "b1", MOOD_NONE, false},
    {"four", "four-in-a-row", NULL, NULL, MOOD_WIN, false},
    {"ultimate", "ultimate", NULL, NULL, MOOD_WIN, false},
    {"20x20", "20,20,6", NULL, NULL, MOOD_WIN, false},
};

static double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_frame(Stage *stage, int after_ms) {
    double start = processor_ms();
    stage_show(stage, after_ms);
    return processor_ms() - start;
}

static ttt_match longest_won_game(Stage *stage, const char *board) {
    ttt_match longest = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        stage_set(stage, board, "");
        stage_play_at_random(stage, TTT_MAX_MOVES, seed);
        const ttt_position *end = &stage->table.match.position;
        if (end->result != TTT_DRAW && end->count > longest.position.count)
            longest = stage->table.match;
    }
    return longest;
}

/* Returns the cell of the move to be timed. */
static int set_up(Stage *stage, const Act *act, const ttt_match *game) {
    stage_set(stage, act->board, act->moves ? act->moves : "");
    for (int i = 0; i < game->position.count - 1; i++) stage_play(stage, game->moves[i], MOOD_NONE);
    for (int seat = 0; act->discs && seat < TTT_SEATS; seat++)
        ttt_copy(stage->table.seats[seat].mark, TTT_MARK_SIZE, seat ? "○" : "●");
    return act->moves ? stage_cell(stage, act->move) : game->moves[game->position.count - 1];
}

/* Returns the worst frame of the move, and writes the time of the frame before it. */
static double time_act(Stage *stage, const Act *act, double *first) {
    ttt_match game = act->moves ? (ttt_match){0} : longest_won_game(stage, act->board);
    double least[MOST_FRAMES], worst = 0;
    int frames = 0;
    *first = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        int cell = set_up(stage, act, &game);
        painter_close(&stage->painter);
        stage->painter.valid = false;
        *first = fmin(*first, time_frame(stage, 5000));
        stage_play(stage, cell, act->mood);
        frames = 0;
        do {
            double spent = time_frame(stage, FRAME_MS);
            least[frames] = run == 0 ? spent : fmin(least[frames], spent);
        } while (++frames < MOST_FRAMES &&
                 screen_next_frame(&stage->screen, stage->view.now) != TTT_NEVER);
    }
    for (int i = 0; i < frames; i++) worst = fmax(worst, least[i]);
    return worst;
}

int main(int argc, char **argv) {
    Stage *stage = stage_open((Size){1920, 1080});
    double worst = 0;
    printf("%-14s", "ms");
    for (int i = 0; i < TTT_COUNT(ACTS); i++) printf("%9s", ACTS[i].name);
    printf("%13s\n", "first frame");
    for (stage->theme = 0; stage->theme < THEME_COUNT; stage->theme++) {
        if (argc > 1 && strcmp(argv[1], PALETTES[stage->theme].name) != 0) continue;
        double worst_first = 0;
        printf("%-14s", PALETTES[stage->theme].name);
        for (int i = 0; i < TTT_COUNT(ACTS); i++) {
            double first, frame = time_act(stage, &ACTS[i], &first);
            printf("%9.1f", frame);
            worst = fmax(worst, frame);
            worst_first = fmax(worst_first, first);
        }
        printf("%13.1f\n", worst_first);
    }
    printf("The worst frame of any animation took %.1f ms.\n", worst);
    stage_close(stage);
    return 0;
}
