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
    FOR_ARRIVING, /* is this a server, and is the remembered token still good? */
    FOR_SIGNING_UP,
    FOR_SIGNING_IN,
    FOR_LIST,
    FOR_NEW_GAME,
    FOR_GAME,
    FOR_MOVE,
    FOR_EVENTS,
} Purpose;

/* What the player asked for before they had a name on the server, or their list of games. */
typedef enum { INTENT_NONE, INTENT_HOST, INTENT_INVITE, INTENT_JOIN } Intent;

typedef struct {
    char token[TOKEN_SIZE], name[TTT_NAME_SIZE];
    int64_t id; /* 0 for nobody yet */
    bool guest;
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
    bool known;     /* `told` has arrived */
    bool connected; /* its events are coming */
    bool confirming_resignation;
    RemoteGame told;
    PendingMove pending;
    ttt_time ready_at; /* when to tell the server that the player is present; or TTT_NEVER */
    ttt_table table;   /* `told` and `pending`, as the board shows them */
    ttt_time placed_at[TTT_MAX_CELLS];

    char link[LINK_SIZE];
    int qr_side;
    uint8_t qr[QR_MOST_SIDE * QR_MOST_SIDE]; /* 1 for a dark module */
} OnlineGame;

typedef struct {
    Field address, name, password;
    ttt_board board; /* of the next invitation */
    int seconds;     /* 0 for Peaceful */
    Hosting hosting;
    Link link;       /* the server, and the game that was asked for */
    uint32_t serial; /* of this connection: an answer from an earlier one is dropped */
    bool busy;       /* connecting, signing in or inviting */
    Identity me;
    Intent intent;
    OnlineGame game;
    char watched[LINK_SIZE]; /* the stream that was last asked for */
} Online;

#endif
