/* The state of the desktop game, and the functions that change it. */
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "desktop/app/new_game.h"
#include "table/advice.h"
#include "table/review.h"

typedef struct {
    int theme;
    bool muted;
} Settings;

/* A few words that show for a moment. */
typedef struct {
    char text[512]; /* empty when there is none */
    ttt_time until;
} Notice;

/* What belongs to the turn in play, and is forgotten with any action. */
typedef struct {
    int reply; /* the computer's move, held back for a moment; or TTT_NO_CELL */
    bool wants_hint;
    int hint; /* a cell, or TTT_NO_CELL */
} Turn;

typedef struct {
    ttt_table table; /* the game under review, with its players */
    ttt_review analysis;
    uint32_t serial; /* tells one review from the next */
    int shown;       /* how many moves are on the board */
} Review;

typedef struct {
    Page page;
    ttt_table table;
    Turn turn;
    NewGame new_game;
    Review review;
    Settings settings;
    Notice notice;
    int pointed_cell;                  /* under the pointer or the focus; or TTT_NO_CELL */
    ttt_time now;                      /* of the latest message */
    ttt_time placed_at[TTT_MAX_CELLS]; /* when each mark began to draw itself */
    Effects effects;
} App;

void app_start(App *app, const ttt_table *table);

/* `now` is when the message happened, which for queued input is a little in the past. */
void app_update(App *app, Message message, ttt_time now);

/* `field` is the value of that field's MSG_FIELD. */
void app_edit(App *app, int field, Edit edit);

void app_notify(App *app, const char *format, ...) TTT_PRINTF(2, 3);

/* Shows the reason, if there is one, and says whether there was. */
bool app_refused(App *app, ttt_refusal refusal);

/* When the app next needs MSG_TICK, or TTT_NEVER. */
ttt_time app_next_wake(const App *app);

#endif
