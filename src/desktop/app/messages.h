/* Everything that the app can be told. */
#ifndef TTT_APP_MESSAGES_H
#define TTT_APP_MESSAGES_H

#include "desktop/ui/widget.h"

typedef enum {
    PAGE_PLAY,
    PAGE_HELP,
    PAGE_NEW_GAME,
    PAGE_REVIEW,
    PAGE_SETTINGS,
    PAGE_CONFIRM,
    PAGE_ONLINE,
    PAGE_ONLINE_GAME,
    PAGE_ACCOUNT,
    /* These list what a disk task brings. */
    PAGE_GAMES,
    PAGE_PLAYERS, /* to rename or delete one */
    PAGE_PICK_PLAYER,
    PAGE_RANKINGS,
    PAGE_RECORD, /* one person against each kind of opponent */
    PAGE_OPEN_FILE,
    PAGE_SAVE_FILE,
    /* These list what a server sends. */
    PAGE_LOBBY,
    PAGE_ONLINE_RANKINGS,
    PAGE_COUNT,
} Page;

/* Each comment says what the message's value is. */
typedef enum {
    MSG_NONE,
    MSG_TICK,
    MSG_DISMISS, /* takes the notice away */
    MSG_REFUSE,  /* a ttt_refusal, to be told in a notice */
    MSG_OPEN,    /* the page */
    MSG_BACK,
    MSG_FULLSCREEN, /* a Fullscreen */
    MSG_QUIT,
    MSG_HIDDEN, /* whether the window is minimised or hidden */
    MSG_FIELD,  /* which text field; it only takes the focus */
    MSG_SUBMIT, /* what the page's text is for: to start, rename, save or connect */

    /* The controller takes these itself. */
    MSG_SCROLL,    /* fifths of the window; if all is in sight, it turns a list's pages instead */
    MSG_SCROLL_TO, /* the offset */

    MSG_THEME, /* the step */
    MSG_MUTE,
    MSG_VOLUME,           /* the step */
    MSG_REDUCE_MOTION,    /* whether to */
    MSG_COORDINATES,      /* a Coordinates */
    MSG_ROWS_FROM_BOTTOM, /* whether to count them so */
    MSG_TEXT_SIZE,        /* which of TEXT_PERCENTS */
    MSG_STEP_TEXT_SIZE,   /* the step */
    MSG_SPEECH,           /* whether to speak */
    MSG_TOGGLE_SPEECH,
    MSG_LANGUAGE, /* the step */

    MSG_PLACE, /* the cell */
    MSG_ACT,   /* a ttt_verb that needs no value of its own */
    MSG_REDO,
    MSG_RANDOMIZE,
    MSG_HINT,
    MSG_CHOOSE_COMPUTER, /* opens New game with the computer as the second player */

    MSG_PICK_BOARD,    /* the preset */
    MSG_STEP_WIDTH,    /* the step */
    MSG_STEP_HEIGHT,   /* the step */
    MSG_STEP_K,        /* the step */
    MSG_STEP_RULE,     /* the step */
    MSG_PICK_COMPUTER, /* for_seat(seat, whether) */
    MSG_PICK_LEVEL,    /* for_seat(seat, level) */
    MSG_PICK_MARK,     /* for_seat(seat, index) */
    MSG_PICK_TIME,     /* milliseconds a move in Competitive, or 0 for Peaceful */

    MSG_REVIEW_GO,   /* how many moves to show */
    MSG_REVIEW_STEP, /* the step */
    MSG_PLAY_ON,

    MSG_SELECT,        /* the row */
    MSG_TURN,          /* the step through a list's pages */
    MSG_STEP_BOARD,    /* the step through the boards to filter by */
    MSG_CHOOSE_PLAYER, /* the seat to choose for, or TTT_NO_SEAT for the filter */
    MSG_EVERYONE,
    MSG_CONTINUE,
    MSG_COPY,
    MSG_PASTE,
    MSG_FOLDER_UP,
    MSG_SAVE_AS_SGF, /* whether to */
    MSG_CONFIRM,

    MSG_HOST,
    MSG_STOP_HOSTING,
    MSG_INVITE,
    MSG_INVITE_BOARD,  /* the step */
    MSG_INVITE_CLOCK,  /* the step */
    MSG_LIST_FINISHED, /* whether to, in place of the games under way */
    MSG_JOIN_REMATCH,
    MSG_GUEST, /* becomes one, or gives one a name */
    MSG_SIGN_IN,
    MSG_SIGN_UP,
    MSG_SIGN_OUT,
    MSG_JOIN,
    MSG_PLAY_AS,      /* the seat of a user who has no password */
    MSG_ONLINE_PLACE, /* the cell */
    MSG_TAKE_BACK,
    MSG_ANSWER_TAKE_BACK, /* whether it is allowed */
    MSG_ASK_IF_SURE,      /* ACTION_RESIGN or ACTION_CANCEL */
    MSG_NOT_SURE,
    MSG_RESIGN,
    MSG_CANCEL_GAME,
    MSG_CLAIM,
    MSG_REMATCH,
    MSG_REVIEW_ONLINE,
    MSG_COPY_LINK,
} MessageKind;

/* One value that holds a seat and a choice for it. */
static inline int for_seat(int seat, int choice) {
    return choice * 2 + seat;
}

/* The text fields. The first two are the seats' names. */
enum { FIELD_BROWSER = 2, FIELD_ADDRESS, FIELD_ONLINE_NAME, FIELD_PASSWORD };

typedef enum { FULLSCREEN_STAY, FULLSCREEN_TOGGLE, FULLSCREEN_LEAVE } Fullscreen;

#endif
