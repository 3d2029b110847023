/* The trainer's commands for a network. Each says what went wrong, if it returns false. */
#ifndef TTT_TRAINER_NETWORKS_H
#define TTT_TRAINER_NETWORKS_H

#include "trainer/learner.h"

typedef struct {
    const Learner *learner;
    const char *paths[2]; /* of networks; NULL if not given */
    ttt_board board;
    int count;
    uint64_t nodes;
    ttt_random random;
} Job;

bool networks_play(Job *job);
bool networks_fit(Job *job);
bool networks_match(Job *job);

#endif
