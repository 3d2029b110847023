/* What the trainer needs to know of a game that has a network. */
#ifndef TTT_TRAINER_LEARNER_H
#define TTT_TRAINER_LEARNER_H

#include "core/random.h"
#include "engine/engine.h"
#include "trainer/learning.h"
#include "trainer/transcript.h"

/* It has a fixed amount of work for each move, so that its games repeat. */
typedef struct {
    const void *network; /* NULL for whatever teaches the first network */
    uint64_t nodes;
} Player;

/* A sample is a position to learn from, and starts with its points, as a float. A model is the
 * network while it learns, and starts all zero. */
typedef struct {
    size_t network_size, sample_size, model_size;
    int batch;
    float first_rate;
    void (*convert)(void *to, const void *from); /* between a network and its file */

    /* Prints a game of self-play, as a transcript. */
    void (*teach)(Player player, ttt_random *random);
    /* The first player's share of the points in two games from one opening. */
    double (*play_pair)(const Player players[2], ttt_board board, ttt_random *random);

    bool (*takes)(ttt_board board);
    /* Writes a sample for each step that was searched, or marks the step as not. */
    void (*sample)(Transcript *game, void *samples);

    void (*start)(void *model, const void *network_or_null, ttt_random *random);
    /* Adds a sample to `marks`, and if `learning` to the slope that the next step goes down. */
    void (*study)(void *model, const void *sample, bool learning, Marks *marks, ttt_random *random);
    void (*step)(void *model, float rate);
    void (*finish)(const void *model, void *network);
} Learner;

extern const Learner FIVE_LEARNER, ULTIMATE_LEARNER;

#endif
