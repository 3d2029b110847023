/* Everything that the app can be told, and what it asks for in return. */
#ifndef TTT_APP_MESSAGES_H
#define TTT_APP_MESSAGES_H

#include "desktop/ui/widget.h"

typedef enum { PAGE_PLAY, PAGE_HELP, PAGE_NEW_GAME, PAGE_REVIEW, PAGE_COUNT } Page;

/* Each comment says what the message's value is. */
typedef enum {
    MSG_NONE,
    MSG_TICK,
    MSG_DISMISS, /* takes the notice away */
    MSG_OPEN,    /* the page */
    MSG_THEME,   /* the step */
    MSG_MUTE,
    MSG_FULLSCREEN, /* a Fullscreen */
    MSG_QUIT,
    MSG_FIELD, /* which text field; it only takes the focus */

    MSG_PLACE, /* the cell */
    MSG_ACT,   /* a ttt_verb that needs no value of its own */
    MSG_RANDOMIZE,
    MSG_HINT,

    MSG_PICK_BOARD,    /* the preset */
    MSG_STEP_WIDTH,    /* the step */
    MSG_STEP_HEIGHT,   /* the step */
    MSG_STEP_K,        /* the step */
    MSG_PICK_COMPUTER, /* for_seat(seat, whether) */
    MSG_PICK_LEVEL,    /* for_seat(seat, level) */
    MSG_PICK_MARK,     /* for_seat(seat, index) */
    MSG_PICK_TIME,     /* milliseconds */
    MSG_START_GAME,

    MSG_REVIEW_GO,   /* how many moves to show */
    MSG_REVIEW_STEP, /* the step */
    MSG_PLAY_ON,
} MessageKind;

/* One value that holds a seat and a choice for it. */
static inline int for_seat(int seat, int choice) {
    return choice * 2 + seat;
}

typedef enum {
    SOUND_NONE,
    SOUND_MOVE_0, /* each seat has its own pitch */
    SOUND_MOVE_1,
    SOUND_WITHDRAW,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_DRAW,
    SOUND_TICK,
    SOUND_COUNT,
} Sound;

typedef enum { FULLSCREEN_STAY, FULLSCREEN_TOGGLE, FULLSCREEN_LEAVE } Fullscreen;

/* What the platform is asked to do. It clears them when it has. */
typedef struct {
    Sound sound;
    Fullscreen fullscreen;
    bool paste; /* send the clipboard's text */
    bool quit;
} Effects;

#endif
