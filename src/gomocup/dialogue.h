/* The Gomocup protocol, a line at a time. Its replies are in English, as the protocol asks. */
#ifndef TTT_GOMOCUP_DIALOGUE_H
#define TTT_GOMOCUP_DIALOGUE_H

#include <stdio.h>

#include "gomocup/brain.h"

#define PROGRAM "pbrain-tictactoe"

/* The lines between a command and its DONE. */
typedef struct {
    enum { LIST_CLOSED, LIST_BOARD, LIST_SWAP2 } state;
    Stones stones;
    uint64_t lines;  /* counted up to the first bad one */
    Problem problem; /* of that line */
} StoneList;

/* Starts as {.out = ..., .brain = ...}. */
typedef struct {
    FILE *out;
    Brain brain;
    StoneList list;
    bool ended;
} Dialogue;

bool dialogue_is_end(const char *line);

/* Writes any reply, and does not flush it. `damage` is what the reader found wrong, or NULL. */
void dialogue_hear(Dialogue *dialogue, const char *line, Problem damage);

#endif
