/* A board by itself on a screen, and its picture, with no page around it. */
#ifndef TTT_TESTS_STAGE_H
#define TTT_TESTS_STAGE_H

#include "desktop/view/painter.h"
#include "desktop/widgets/board.h"

/* Tests may change any of this between frames. */
typedef struct {
    ttt_table table;
    ttt_time placed_at[TTT_MAX_CELLS];
    BoardView view; /* its clock is the stage's */
    int theme;
    bool still; /* as with reduced motion */
    Size size;
    Interaction interaction;
    Screen screen;
    Painter painter;
    cairo_surface_t *surface;
} Stage;

Stage *stage_open(Size size);
void stage_close(Stage *stage);

/* Starts a game with some moves, such as "b2 a1", which have all long since arrived. */
void stage_set(Stage *stage, const char *board, const char *moves);

/* Makes a move now. If it ends the game, that has the given mood. */
void stage_play(Stage *stage, int cell, Mood mood);

/* Makes up to `count` moves, and lets them arrive. */
void stage_play_at_random(Stage *stage, int count, uint64_t seed);

int stage_cell(const Stage *stage, const char *square);
const Widget *stage_square(const Stage *stage, const char *square);
void stage_point(Stage *stage, const char *square);

void stage_build(Stage *stage);

/* Paints the screen as it was last built. */
void stage_paint(Stage *stage);

/* Lets time pass, and then builds and paints. */
void stage_show(Stage *stage, int after_ms);

Colour stage_pixel(const Stage *stage, Point point);

#endif
