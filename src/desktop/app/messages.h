/* The messages that more than one page has, or that no page has. */
#ifndef TTT_APP_MESSAGES_H
#define TTT_APP_MESSAGES_H

#include "desktop/ui/widget.h"

/* The rows of the table in pages/table.c. */
typedef enum {
    PAGE_PLAY,
    PAGE_ONLINE_GAME,
    PAGE_NEW_GAME,
    PAGE_REVIEW, /* the analysis board */
    PAGE_SET_UP,
    PAGE_LEARN,
    PAGE_PUZZLE,
    PAGE_LESSON,
    PAGE_HELP,
    PAGE_SETTINGS,
    PAGE_GAMES,
    PAGE_PLAYERS, /* to rename or delete one */
    PAGE_PICK_PLAYER,
    PAGE_PICK_FILTER, /* a player, or all of them */
    PAGE_RANKINGS,
    PAGE_RECORD, /* one person against each kind of opponent */
    PAGE_OPEN_FILE,
    PAGE_SAVE_FILE,
    PAGE_DELETE_GAME,
    PAGE_DELETE_PLAYER,
    PAGE_DELETE_HISTORY,
    PAGE_ONLINE,
    PAGE_LOBBY,
    PAGE_ACCOUNT,
    PAGE_ONLINE_RANKINGS,
    PAGE_COUNT,
} Page;

/* Each comment says what the message's value is. */
typedef enum {
    MSG_NONE,
    MSG_TICK,
    MSG_DISMISS, /* takes the notice away */
    MSG_OPEN,    /* the page */
    MSG_GO,      /* the page, which takes the place of all that lie over a game */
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
    MSG_THREATS,      /* whether to mark them */
    MSG_MOVE_NUMBERS, /* whether to show them */
    MSG_LANGUAGE,     /* the step */

    MSG_PLACE, /* the cell */
    MSG_COPY,  /* the game that the page is about */
    MSG_PASTE,
    MSG_SELECT,     /* the row */
    MSG_TURN,       /* the step through a list's pages */
    MSG_STEP_BOARD, /* the step through the boards to filter by */

    MSG_GO_ONLINE, /* to the game that is under way there, or else as far as the player had got */
    MSG_STOP_HOSTING,
    MSG_INVITE_BOARD,  /* the step */
    MSG_INVITE_CLOCK,  /* the step */
    MSG_INVITE_SERIES, /* the step */
    MSG_GUEST,         /* becomes one, or gives one a name */
    MSG_SIGN_IN,
    MSG_SIGN_UP,
    MSG_SIGN_OUT,

    MSG_OF_PAGE, /* each page numbers its own messages from here */
} MessageKind;

typedef enum { FULLSCREEN_STAY, FULLSCREEN_TOGGLE, FULLSCREEN_LEAVE } Fullscreen;

#endif
