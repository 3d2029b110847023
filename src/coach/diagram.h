/* What is drawn on a board to show a reason or a threat. */
#ifndef TTT_COACH_DIAGRAM_H
#define TTT_COACH_DIAGRAM_H

#include "core/position.h"

enum { TTT_MOST_STROKES = 8 };

/* A straight line between two cells, that is one side's. */
typedef struct {
    int from, to;
    ttt_side side;
} ttt_stroke;

/* All zero is empty. */
typedef struct {
    int count;
    ttt_stroke strokes[TTT_MOST_STROKES];
    uint8_t keys[TTT_MAX_CELLS]; /* the side, if any, that would win or fork on each cell */
    unsigned sent_to;            /* a bit for each small board that a move sends the opponent to */
} ttt_diagram;

/* A stroke that is there already, or that has no room, is left out. */
void ttt_diagram_add(ttt_diagram *diagram, ttt_stroke stroke);

/* Adds a move that wins at once: its cell, and its lines. */
void ttt_diagram_add_win(ttt_diagram *diagram, const ttt_position *position, int move);

bool ttt_stroke_holds(ttt_board board, ttt_stroke stroke, int cell);

#endif
