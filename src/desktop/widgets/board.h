/* A board as widgets. */
#ifndef TTT_WIDGETS_BOARD_H
#define TTT_WIDGETS_BOARD_H

#include "desktop/widgets/board_overlay.h"

/* How the end of a game feels to those who are looking at it. */
typedef enum { MOOD_NONE, MOOD_WIN, MOOD_LOSS, MOOD_DRAW } Mood;

/* Each cell here may be TTT_NO_CELL. */
typedef struct {
    const ttt_table *table;
    ttt_position position;     /* the table's, or an earlier one of its game */
    const ttt_time *placed_at; /* NULL for a board that is not played on */
    ttt_time now;
    int placing;        /* the kind of message that a cell sends */
    const char *locked; /* why no cell can be played, if the table does not know */
    bool coordinates;
    bool editable; /* every cell sends `placing`, whatever the rules say */
    int pointed;   /* where the player is thinking of moving */
    int suggested; /* a good move, shown faintly... */
    int adviser;   /* ...with the mark of this seat */
    Overlay overlay;
    Mood mood;
    ttt_time ended_at; /* when the game was seen to end, if there is a mood */
} BoardView;

/* Adds the largest board that fits in the middle of `room`. */
void add_board(Screen *screen, const BoardView *view, Box room);

/* The widget of the screen's board that takes the focus for a cell. NULL for TTT_NO_CELL. */
const Widget *board_focus_for(const Screen *screen, int cell);

#endif
