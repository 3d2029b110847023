/* How the trainer says what went wrong. */
#ifndef TTT_TRAINER_FAILURE_H
#define TTT_TRAINER_FAILURE_H

#include <stdbool.h>
#include <stdio.h>

#define PROGRAM "tictactoe-trainer"

/* Always false. */
static inline bool fail(const char *subject, const char *problem) {
    fprintf(stderr, PROGRAM ": %s: %s\n", subject, problem);
    return false;
}

#endif
