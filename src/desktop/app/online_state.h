/* What the window knows of a server, and of the game that it shows there. */
#ifndef TTT_APP_ONLINE_STATE_H
#define TTT_APP_ONLINE_STATE_H

#include "desktop/ui/field.h"
#include "remote/hosting.h"
#include "remote/remote.h"
#include "remote/remote_game.h"
#include "table/table.h"

/* What a request is for, and so what to do with its answer. */
typedef enum {
    FOR_NOTHING,
    /* The player waits for these. */
    FOR_ARRIVING, /* is this a server, and is the remembered token still good? */
    FOR_SIGNING_UP,
    FOR_SIGNING_IN,
    FOR_NAMING,
    FOR_INVITATION,
    FOR_CODE,
    FOR_JOINING,
    /* These leave the buttons usable. */
    FOR_LIST,
    FOR_REMATCH_OFFER, /* has anyone asked for a rematch? */
    FOR_WAITING_GAME,  /* does the server show one at its bare address? */
    FOR_MY_EVENTS,
    FOR_REMATCH,
    FOR_GAME,
    FOR_MOVE,
    FOR_READY,
    FOR_EVENTS,
} Purpose;

/* What the player asked for and has yet to get. Leaving the page gives it up. */
typedef enum { INTENT_NONE, INTENT_HOST, INTENT_INVITE, INTENT_JOIN, INTENT_REMATCH } Intent;

typedef struct {
    char token[TOKEN_SIZE], name[TTT_NAME_SIZE];
    int64_t id; /* 0 for nobody yet */
    bool guest;
    bool ended; /* they are nobody because the server no longer takes their token */
} Identity;

/* A move that is shown, but that the server has yet to confirm. */
typedef struct {
    int cell; /* TTT_NO_CELL for none */
    int count, takebacks;
    ttt_time made;
} PendingMove;

enum { QR_MOST_SIDE = 81 };

typedef struct {
    char key[GAME_KEY_SIZE];
    uint32_t serial;    /* of the connection on which it was opened */
    bool known;         /* `server_state` has arrived */
    bool connected;     /* its events are coming */
    bool confirming;    /* the player is asked whether they are sure... */
    GameAction doubted; /* ...of this */
    bool reacting;      /* the reactions take the place of the buttons */
    RemoteGame server_state;
    PendingMove pending;
    ttt_time ready_at; /* when to tell the server that the player is present; or TTT_NEVER */
    ttt_table table;   /* `server_state` and `pending`, as the board shows them */
    ttt_time placed_at[TTT_MAX_CELLS];
    ttt_time ended_at; /* when it was seen to end, if it is over */

    char link[LINK_SIZE];
    int qr_side;
    uint8_t qr[QR_MOST_SIDE * QR_MOST_SIDE]; /* 1 for a dark module */
} OnlineGame;

typedef struct {
    Field address, code, name, password;
    ttt_board board;     /* of the next invitation */
    int seconds;         /* 0 for Peaceful */
    ttt_opening opening; /* which that board offers */
    int series;          /* which of SERIES_BEST_OF */
    Hosting hosting;
    Link link;       /* the server, and the game that was asked for */
    uint32_t serial; /* of this connection and sign-in: an earlier one's answer is dropped */
    bool busy;       /* connecting, signing in or inviting */
    Identity me;
    Intent intent;
    int64_t playing_as; /* the user without a password whom the player chose to be, or 0 */
    OnlineGame game;
    RemoteRequest watched; /* the stream that was last asked for */
} Online;

#endif
