/* All that the page of a game shows. The game here and a game on a server each fill one in. */
#ifndef TTT_PAGES_GAME_VIEW_H
#define TTT_PAGES_GAME_VIEW_H

#include "desktop/app/app.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/buttons.h"

/* Whatever matters now: the point of the game, a hint, a question or the result. */
typedef struct {
    const char *heading; /* NULL for no card */
    const char *text, *text_id;
    const char *rating; /* a line below the text; may be NULL */
    bool urgent;        /* the text is news, and not just the point of the game */
    bool is_result;
    bool announces; /* the heading is news */
    bool may_ask;   /* scripts find a `question` on it, which is empty when there is none */
    Buttons buttons;
} Card;

typedef enum { PRESENCE_UNKNOWN, PRESENCE_HERE, PRESENCE_AWAY } Presence;

typedef struct {
    BoardView board;     /* its table is NULL until a server has told of the game */
    ttt_diagram threats; /* for the board's overlay */
    const char *status, *subtitle;
    const char *next_status; /* after the move that is pointed at; may be NULL */
    bool shows_turn;         /* the status is about the seat to move, or the winner */
    bool timed;              /* there is a timer */
    ttt_time starts_at;      /* when the clock starts, or TTT_NEVER */

    bool has_tally, has_rankings;
    ttt_tally tally;
    const char *names[TTT_SEATS];
    Presence presence[TTT_SEATS];

    bool has_animal; /* one person plays a level of the ladder here */

    Card card;
    Buttons row; /* below the board, before the button for themes unless it is full */

    /* What takes the board's place, if anything does. */
    void (*add_centre)(Screen *screen, const App *app, Box room);
} GameView;

/* Where a game comes from. */
typedef struct {
    /* NULL if it is not known yet. */
    const ttt_table *(*table)(const App *app);
    void (*describe)(GameView *view, Screen *screen, const App *app);
    void (*update)(App *app, Message message);
    const Shortcut *keys;
} GameSource;

#endif
