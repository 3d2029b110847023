/* The choices on the Play page. Nothing changes at the table until the game is started. */
#ifndef TTT_PAGES_NEW_GAME_FORM_H
#define TTT_PAGES_NEW_GAME_FORM_H

#include "desktop/app/messages.h"
#include "desktop/app/presets.h"
#include "desktop/ui/field.h"
#include "table/table.h"

/* Each comment says what the message's value is. */
enum {
    MSG_PICK_BOARD = MSG_OF_PAGE, /* the preset */
    MSG_STEP_WIDTH,               /* the step */
    MSG_STEP_HEIGHT,              /* the step */
    MSG_STEP_K,                   /* the step */
    MSG_STEP_RULE,                /* the step */
    MSG_PICK_OPENING,             /* a ttt_opening */
    MSG_PICK_OPPONENT,            /* an Opponent */
    MSG_PICK_COMPUTER,            /* for_seat(seat, whether) */
    MSG_PICK_LEVEL,               /* for_seat(seat, level) */
    MSG_PICK_MARK,                /* for_seat(seat, index) */
    MSG_PICK_TIME,                /* milliseconds a move in Competitive, or 0 for Peaceful */
    MSG_PICK_SERIES,              /* its place in SERIES_BEST_OF */
    MSG_UNFOLD,                   /* whether to show marks, names and the clock */
    MSG_CHOOSE_PLAYER,            /* the seat */
    MSG_USE_SERVER,
    MSG_SHOW_RATING,
};

/* One value that holds a seat and a choice for it. */
static inline int for_seat(int seat, int choice) {
    return choice * 2 + seat;
}

typedef enum { OPPONENT_COMPUTER, OPPONENT_HERE, OPPONENT_BY_LINK, OPPONENTS } Opponent;

enum { MARK_CHOICES = 6 };

extern const char *const MARKS[MARK_CHOICES];

typedef struct {
    ttt_setup setup; /* its names are not kept up: see `names` */
    ttt_mode mode;
    bool time_chosen;  /* here, so that it no longer follows the board */
    bool level_chosen; /* here, so that it no longer follows the ladder */
    bool by_link, unfolded;
    int preset; /* its place among the presets, or PRESET_CUSTOM */
    ttt_board custom;
    int series; /* its place in SERIES_BEST_OF */
    Field names[TTT_SEATS];
    int choosing_for; /* the seat whose player is being picked from the list */
} NewGame;

/* Starts from what is at the table. */
void new_game_open(NewGame *form, const ttt_table *table);

/* Takes the messages that change a choice, and ignores the rest. */
void new_game_update(NewGame *form, Message message);

Opponent new_game_opponent(const NewGame *form);

/* The one that was picked, as far as the board and the opponent allow. */
ttt_opening new_game_opening(const NewGame *form);

/* The seat whose name the player has online. */
int new_game_host(const NewGame *form);

/* Whether a seat has one of MARKS. Either disc counts as the one there. */
bool new_game_has_mark(const ttt_seat *seat, const char *mark);

/* The game as chosen, or why it cannot start. */
TTT_MUST_USE ttt_refusal new_game_setup(const NewGame *form, ttt_setup *setup);

#endif
