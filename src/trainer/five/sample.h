/* A position of five in a row to learn from. */
#ifndef TTT_TRAINER_FIVE_SAMPLE_H
#define TTT_TRAINER_FIVE_SAMPLE_H

#include "engine/rows/grid.h"
#include "trainer/transcript.h"

typedef struct {
    float points; /* that the side to move can expect, from 0 to 1 */
    int width, height, turn, head;
    int best; /* of `moves`, or TTT_NO_CELL if there is nothing to choose */
    ttt_cells empty, moves;
    ttt_lines lines;
} Sample;

void five_sample(Transcript *game, void *samples);

#endif
