#include "server/api/routes.h"

#include <string.h>

#include "core/format.h"
#include "server/mail/message.h"

static const char PREFIX[] = "/api/", LEGACY_PREFIX[] = "/_ah/api/tic_tac_toe/v1/";

/* A longer path comes before any that it starts with. One with a leading slash has no prefix. */
static const Route ROUTES[] = {
    {"GET", "user/ranking", false, ROUTE_LISTS, RATE_NONE, handle_ranking},
    {"GET", "user/me", false, ROUTE_READS, RATE_NONE, handle_me},
    {"GET", "user/games", false, ROUTE_LISTS, RATE_NONE, handle_my_games},
    {"GET", "user/events", false, ROUTE_OWN_EVENTS, RATE_NONE, handle_my_events},
    {"GET", "user/mail", false, ROUTE_READS, RATE_NONE, handle_mailbox},
    {"PUT", "user/mail", false, ROUTE_WRITES, RATE_SIGN_UP, handle_mailbox_change},
    {"PUT", "user/name", false, ROUTE_WRITES, RATE_SIGN_UP, handle_rename},
    {"POST", "guest", false, ROUTE_WRITES, RATE_SIGN_UP, handle_guest},
    {"POST", "login", false, ROUTE_READS, RATE_SIGN_IN, handle_login},
    {"POST", "logout", false, ROUTE_WRITES, RATE_NONE, handle_logout},
    {"GET", "server", false, ROUTE_READS, RATE_NONE, handle_server},
    {"GET", "boards", false, ROUTE_READS, RATE_NONE, handle_boards},
    {"PUT", "user/password", false, ROUTE_READS, RATE_SIGN_IN, handle_new_password},
    {"POST", "user", false, ROUTE_READS, RATE_SIGN_UP, handle_new_user},
    {"DELETE", "user", false, ROUTE_READS, RATE_SIGN_IN, handle_delete_user},
    {"PUT", "game/cancel", true, ROUTE_WRITES, RATE_NONE, handle_cancel},
    {"POST", "invite", false, ROUTE_WRITES, RATE_NEW_GAME, handle_invite},
    {"GET", "join", true, ROUTE_READS, RATE_CODE, handle_join},
    {"PUT", "game/accept", true, ROUTE_WRITES, RATE_NONE, handle_accept},
    {"PUT", "game/ready", true, ROUTE_WRITES, RATE_NONE, handle_ready},
    {"PUT", "game/resign", true, ROUTE_WRITES, RATE_NONE, handle_resign},
    {"PUT", "game/takeback", true, ROUTE_WRITES, RATE_NONE, handle_takeback},
    {"PUT", "game/takeback-answer", true, ROUTE_WRITES, RATE_NONE, handle_takeback_answer},
    {"PUT", "game/claim", true, ROUTE_WRITES, RATE_NONE, handle_claim},
    {"PUT", "game/draw", true, ROUTE_WRITES, RATE_NONE, handle_draw},
    {"PUT", "game/react", true, ROUTE_WRITES, RATE_NONE, handle_react},
    {"PUT", "game/rematch", true, ROUTE_WRITES, RATE_NEW_GAME, handle_rematch},
    {"GET", "game/user", true, ROUTE_LISTS, RATE_NONE, handle_games_of_user},
    {"GET", "game/history", true, ROUTE_LISTS, RATE_NONE, handle_history},
    {"GET", "game/events", true, ROUTE_EVENTS, RATE_NONE, handle_game},
    {"POST", "game", false, ROUTE_WRITES, RATE_NEW_GAME, handle_new_game},
    {"GET", "game", true, ROUTE_GAME, RATE_NONE, handle_game},
    {"PUT", "game", true, ROUTE_WRITES, RATE_NONE, handle_move},
    {"GET", STOP_PATH, true, ROUTE_READS, RATE_NONE, handle_stop_question},
    {"POST", STOP_PATH, true, ROUTE_WRITES, RATE_NONE, handle_stop},
    {"GET", CONFIRM_PATH, true, ROUTE_READS, RATE_NONE, handle_confirm_question},
    {"POST", CONFIRM_PATH, true, ROUTE_WRITES, RATE_NONE, handle_confirm},
};

/* What follows `start` in `text`, or NULL if it does not start so. */
static const char *after(const char *text, const char *start) {
    size_t length = strlen(start);
    return strncmp(text, start, length) == 0 ? text + length : NULL;
}

bool routes_cover(const char *path) {
    return after(path, PREFIX) || after(path, LEGACY_PREFIX) || after(path, STOP_PATH "/") ||
           after(path, CONFIRM_PATH "/");
}

/* The tail, which may be empty; or NULL if the route is for another path. */
static const char *match(const Route *route, const char *path) {
    const char *rest = after(path, route->path);
    if (!rest || (*rest && *rest != '/')) return NULL;
    rest += *rest == '/';
    return route->has_tail || !*rest ? rest : NULL;
}

void routes_allow(Call *call, const char *method) {
    size_t used = strlen(call->allowed);
    ttt_format(call->allowed + used, sizeof call->allowed - used, "%s%s%s", used ? ", " : "",
               method, strcmp(method, "GET") == 0 ? ", HEAD" : "");
}

const Route *routes_find(Call *call, const char *method, const char *path) {
    call->legacy = after(path, LEGACY_PREFIX) != NULL;
    const char *rest = after(path, call->legacy ? LEGACY_PREFIX : PREFIX);
    if (rest) path = rest;
    const Route *known = NULL;
    for (const Route *route = ROUTES; route < ROUTES + TTT_COUNT(ROUTES); route++) {
        call->tail = match(route, path);
        if (!call->tail || (known && strcmp(known->path, route->path) != 0)) continue;
        if (strcmp(route->method, method) == 0) return route;
        if (!known) known = route;
        routes_allow(call, route->method);
    }
    if (known)
        call_refuse_with(call, ERR_WRONG_METHOD, "{s:s}", "method", known->method);
    else
        call_refuse(call, ERR_NO_ROUTE);
    return NULL;
}
