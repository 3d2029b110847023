#include "trainer/fit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trainer/five/gradient.h"

enum { BATCH = 512, HELD_BACK_SHARE = 50 };

static const float FIRST_RATE = 0.008F;

typedef struct {
    Model model;
    Net net, slope;
} Pupil;

static void shuffle(Sample *samples, size_t count, ttt_random *random) {
    for (size_t i = count - 1; i > 0; i--) {
        size_t other = ttt_random_next(random) % (i + 1);
        Sample kept = samples[i];
        samples[i] = samples[other];
        samples[other] = kept;
    }
}

static void learn_batch(Pupil *pupil, const Sample *samples, size_t count, float rate,
                        Marks *marks) {
    memset(&pupil->slope, 0, sizeof pupil->slope);
    for (size_t i = 0; i < count && i < BATCH; i++)
        gradient_add(&pupil->net, &samples[i], marks, &pupil->slope);
    model_learn(&pupil->model, &pupil->slope, rate);
    model_net(&pupil->model, &pupil->net);
}

static void print_marks(const char *name, Marks marks) {
    int moves = ttt_max(marks.moves, 1);
    printf("  %s: score loss %.4f, move loss %.4f, %.1f%% of moves", name,
           marks.score_loss / marks.positions, marks.move_loss / moves,
           100.0 * marks.moves_right / moves);
}

bool fit(Samples samples, int passes, ttt_random *random, ttt_network *network) {
    Pupil *pupil = calloc(1, sizeof *pupil);
    if (!pupil) return false;
    model_start(&pupil->model, random);
    model_net(&pupil->model, &pupil->net);
    size_t taught = samples.count - samples.count / HELD_BACK_SHARE;
    for (int pass = 0; pass < passes; pass++) {
        Marks seen = {0}, unseen = {0};
        shuffle(samples.all, taught, random);
        for (size_t at = 0; at < taught; at += BATCH) {
            float done = ((float)pass + (float)at / (float)taught) / (float)passes;
            learn_batch(pupil, samples.all + at, taught - at, FIRST_RATE * (1 - done), &seen);
        }
        for (size_t at = taught; at < samples.count; at++)
            gradient_add(&pupil->net, &samples.all[at], &unseen, NULL);
        printf("Pass %d", pass + 1);
        print_marks("taught", seen);
        print_marks("held back", unseen);
        puts("");
        fflush(stdout);
    }
    model_network(&pupil->model, network);
    free(pupil);
    return true;
}
