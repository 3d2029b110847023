/* The buttons of a game on a server, which follow the actions that it lists. */
#ifndef TTT_PAGES_GAME_REMOTE_BUTTONS_H
#define TTT_PAGES_GAME_REMOTE_BUTTONS_H

#include "desktop/pages/game/view.h"

enum {
    MSG_JOIN = MSG_OF_PAGE,
    MSG_PLAY_AS, /* the seat of a user who has no password */
    MSG_TAKE_BACK,
    MSG_ANSWER_TAKE_BACK, /* whether it is allowed */
    MSG_ASK_IF_SURE,      /* ACTION_RESIGN or ACTION_CANCEL */
    MSG_NOT_SURE,
    MSG_ESCAPE, /* from that question, or else from the page */
    MSG_ACT,    /* a GameAction that needs no values */
    MSG_REMATCH,
    MSG_ANSWER_DRAW,    /* whether it is accepted */
    MSG_SHOW_REACTIONS, /* whether to */
    MSG_REACT,          /* which */
    MSG_MUTE_REACTIONS,
    MSG_COPY_LINK,
};

/* Answers go on the card, beside their question, and the rest below the board. */
void list_remote_buttons(GameView *view, Screen *screen, const App *app);

#endif
