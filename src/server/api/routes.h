/* Which handler answers which request. */
#ifndef TTT_SERVER_ROUTES_H
#define TTT_SERVER_ROUTES_H

#include "server/api/call.h"

typedef enum {
    ROUTE_READS,  /* runs on the loop, and may leave the rest to Call.then */
    ROUTE_WRITES, /* runs on the writer */
    ROUTE_GAME,   /* answered from the cache of games */
    ROUTE_EVENTS,
} RouteKind;

/* Which of a client's allowances a request draws on. */
typedef enum { RATE_NONE = -1, RATE_SIGN_IN, RATE_SIGN_UP, RATE_NEW_GAME, RATE_KINDS } RateKind;

typedef struct {
    const char *method, *path;
    bool has_tail;
    RouteKind kind;
    RateKind rate;
    Handler *handler;
} Route;

/* Whether a path is under either of the API's prefixes, or is a link from a mail. */
bool routes_cover(const char *path);

/* Adds a method to those that a 405 will name. */
void routes_allow(Call *call, const char *method);

/* Sets the call's tail and dialect. If there is no route it refuses the call and gives NULL. */
const Route *routes_find(Call *call, const char *method, const char *path);

Handler handle_delete_user, handle_guest, handle_login, handle_logout, handle_me, handle_my_games,
    handle_new_password, handle_server;
Handler handle_confirm_question, handle_confirm;

Handler handle_new_user, handle_new_game, handle_game, handle_move, handle_cancel,
    handle_active_games, handle_history, handle_ranking, handle_stop_question, handle_stop;

Handler handle_invite, handle_accept, handle_ready, handle_resign, handle_takeback,
    handle_takeback_answer, handle_claim, handle_rematch;

#endif
