/* Strokes as a hand would make them, as short straight pieces for a brush to follow. */
#ifndef TTT_VIEW_SKETCH_H
#define TTT_VIEW_SKETCH_H

#include "desktop/view/marks.h"

enum { MOST_PIECES = 512 };

typedef struct {
    Vector from, to;
    double pressure; /* widens the brush; about 1 */
} Piece;

/* The same hand always makes the same strokes. All zero is a machine's. */
typedef struct {
    double wobble; /* how far it strays, as a share of a mark's square */
    double swell;  /* how much its pressure varies */
    int seed;
} Hand;

typedef struct {
    Hand hand;
    int count; /* pieces that do not fit are left out */
    Piece pieces[MOST_PIECES];
} Sketch;

void sketch_begin(Sketch *sketch, Hand hand);

/* `scale` is the length that the hand's wobble is a share of. */
void sketch_line(Sketch *sketch, Vector from, Vector to, double scale);

void sketch_zigzag(Sketch *sketch, Vector from, Vector to, double height);
void sketch_rounded(Sketch *sketch, Box box, double radius);

/* The outline of a mark in its square. */
void sketch_mark(Sketch *sketch, Shape shape, Box square);

/* Colours in a solid mark, in turns that lie `spacing` apart. */
void sketch_filling(Sketch *sketch, Shape shape, Box square, double spacing);

/* Keeps the first share of its length. */
void sketch_cut(Sketch *sketch, double share);

#endif
