#include "trainer/fit.h"

#include <stdio.h>
#include <stdlib.h>

enum { HELD_BACK_SHARE = 50, WARMING_BATCHES = 20 };

typedef struct {
    const Samples *samples;
    void *model;
    size_t *order, taught;
    int batches; /* so far */
    ttt_random *random;
} Fitting;

static void shuffle(Fitting *fitting) {
    for (size_t i = 0; i < fitting->taught; i++) {
        size_t other = ttt_random_next(fitting->random) % (i + 1);
        fitting->order[i] = fitting->order[other];
        fitting->order[other] = i;
    }
}

static void fetch(const Samples *samples, size_t index) {
    for (size_t at = 0; at < samples->learner->sample_size; at += CACHE_LINE)
        __builtin_prefetch((char *)sample_at(samples, index) + at);
}

/* The rate falls from `first_rate` to `last_rate`. */
static Marks learn_all(Fitting *fitting, float first_rate, float last_rate) {
    const Learner *learner = fitting->samples->learner;
    Marks marks = {0};
    shuffle(fitting);
    for (size_t at = 1; at <= fitting->taught; at++) {
        fetch(fitting->samples, fitting->order[at % fitting->taught]);
        learner->study(fitting->model, sample_at(fitting->samples, fitting->order[at - 1]), true,
                       &marks, fitting->random);
        if (at % learner->batch && at < fitting->taught) continue;
        float rate =
            first_rate + (last_rate - first_rate) * (float)(at - 1) / (float)fitting->taught;
        learner->step(fitting->model, rate * fminf((float)++fitting->batches / WARMING_BATCHES, 1));
    }
    return marks;
}

static Marks mark_held_back(const Fitting *fitting) {
    Marks marks = {0};
    for (size_t at = fitting->taught; at < fitting->samples->count; at++)
        fitting->samples->learner->study(fitting->model, sample_at(fitting->samples, at), false,
                                         &marks, fitting->random);
    return marks;
}

static void print_marks(const char *name, Marks marks) {
    int moves = ttt_max(marks.moves, 1);
    printf("  %s: score loss %.4f, move loss %.4f, %.1f%% of moves", name,
           marks.score_loss / marks.positions, marks.move_loss / moves,
           100.0 * marks.moves_right / moves);
}

static void make_passes(Fitting *fitting, int passes) {
    float fall = fitting->samples->learner->first_rate / (float)passes;
    for (int pass = 0; pass < passes; pass++) {
        Marks seen =
            learn_all(fitting, fall * (float)(passes - pass), fall * (float)(passes - pass - 1));
        printf("Pass %d", pass + 1);
        print_marks("taught", seen);
        print_marks("held back", mark_held_back(fitting));
        puts("");
        fflush(stdout);
    }
}

bool fit(const Samples *samples, int passes, const void *old, ttt_random *random, void *network) {
    const Learner *learner = samples->learner;
    size_t taught = samples->count - samples->count / HELD_BACK_SHARE;
    Fitting fitting = {
        samples, aligned_new(learner->model_size), calloc(taught, sizeof(size_t)), taught, 0,
        random};
    bool ready = fitting.model && fitting.order;
    if (ready) {
        learner->start(fitting.model, old, random);
        make_passes(&fitting, passes);
        learner->finish(fitting.model, network);
    }
    free(fitting.order);
    free(fitting.model);
    return ready;
}
