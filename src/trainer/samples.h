/* Positions to learn from, read from transcripts. */
#ifndef TTT_TRAINER_SAMPLES_H
#define TTT_TRAINER_SAMPLES_H

#include "trainer/learner.h"

/* Starts as {.learner = ...}. */
typedef struct {
    const Learner *learner;
    char *all; /* release it with free */
    size_t count, room;
} Samples;

/* Adds a game's positions, and returns NULL or what is wrong. A blank line adds none. It spoils
 * `line`. */
const char *samples_add_game(Samples *samples, char *line);

static inline void *sample_at(const Samples *samples, size_t index) {
    return samples->all + index * samples->learner->sample_size;
}

#endif
