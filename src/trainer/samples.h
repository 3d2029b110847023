/* Positions to learn from, read from the games that games_teach prints. */
#ifndef TTT_TRAINER_SAMPLES_H
#define TTT_TRAINER_SAMPLES_H

#include "engine/rows/grid.h"

typedef struct {
    ttt_lines lines;
    ttt_cells empty, moves;
    int width, turn;
    int best;     /* of `moves`, or TTT_NO_CELL if there is nothing to choose */
    float points; /* that the side to move can expect, from 0 to 1 */
} Sample;

typedef struct {
    Sample *all; /* release it with free */
    size_t count, room;
} Samples;

/* Adds a game's positions, and returns NULL or what is wrong. A blank line adds none. It spoils
 * `line`. */
const char *samples_add_game(Samples *samples, char *line);

#endif
