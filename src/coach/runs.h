/* Runs of k cells that a side could still fill to win. */
#ifndef TTT_COACH_RUNS_H
#define TTT_COACH_RUNS_H

#include "coach/diagram.h"

typedef struct {
    int ways;  /* how many such runs there are */
    int count; /* of directions that have one */
    /* In each of those, the fullest run, from its first mark or the cell to its last. */
    ttt_stroke strokes[TTT_DIRECTIONS];
} ttt_runs;

/* Those through a cell that have at least `least` of the side's marks on their other cells. */
ttt_runs ttt_runs_through(const ttt_position *position, int cell, ttt_side side, int least);

void ttt_diagram_add_runs(ttt_diagram *diagram, ttt_runs runs);

#endif
