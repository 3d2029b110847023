/* Which handler answers which request. */
#ifndef TTT_SERVER_ROUTES_H
#define TTT_SERVER_ROUTES_H

#include "server/api/call.h"

typedef enum {
    ROUTE_READS,  /* runs on the loop, and may leave the rest to Call.then */
    ROUTE_WRITES, /* runs on the writer */
    ROUTE_LISTS,  /* runs on the thread that makes lists */
    ROUTE_GAME,   /* answered from the cache of games */
    ROUTE_EVENTS,
    ROUTE_OWN_EVENTS,
} RouteKind;

/* Which of a client's allowances a request draws on. */
typedef enum {
    RATE_NONE = -1,
    RATE_SIGN_IN,
    RATE_SIGN_UP,
    RATE_NEW_GAME,
    RATE_CODE,
    RATE_KINDS
} RateKind;

typedef struct {
    const char *method, *path;
    bool has_tail;
    RouteKind kind;
    RateKind rate;
    Handler *handler;
} Route;

/* The parameter with which a new game may also be a sign-up. */
#define CREATE_USERS "create_users"

/* Whether a path is under either of the API's prefixes, or is a link from a mail. */
bool routes_cover(const char *path);

/* Adds a method to those that a 405 will name. */
void routes_allow(Call *call, const char *method);

/* Sets the call's tail and dialect. If there is no route it refuses the call and gives NULL. */
const Route *routes_find(Call *call, const char *method, const char *path);

Handler handle_guest, handle_rename, handle_login, handle_logout, handle_me, handle_my_events,
    handle_server;
Handler handle_new_user, handle_new_password, handle_delete_user;
Handler handle_mailbox, handle_mailbox_change;
Handler handle_confirm_question, handle_confirm, handle_stop_question, handle_stop;
Handler handle_boards, handle_new_game, handle_invite, handle_join, handle_accept, handle_game;
Handler handle_move, handle_cancel, handle_ready, handle_resign, handle_takeback,
    handle_takeback_answer, handle_claim, handle_rematch, handle_draw, handle_react;
Handler handle_games_of_user, handle_my_games, handle_history, handle_ranking;

#endif
