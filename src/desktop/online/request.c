#include "desktop/online/request.h"

#include <assert.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "remote/remote_error.h"

bool online_is_own_server(const Online *online) {
    return strcmp(online->link.server, online->hosting.own) == 0;
}

static RemoteRequest request_for(const Online *online, Purpose purpose, Manner manner,
                                 const char *method, const char *path) {
    RemoteRequest request = {.manner = manner, .purpose = (int)purpose, .serial = online->serial};
    ttt_copy(request.method, sizeof request.method, method);
    ttt_format(request.url, sizeof request.url, "%s/api/%s", online->link.server, path);
    ttt_copy(request.token, sizeof request.token, online->me.token);
    return request;
}

static RemoteRequest *next_request(Effects *effects) {
    assert(effects->request_count < MOST_REQUESTS);
    return &effects->requests[effects->request_count++];
}

RemoteRequest *online_request(App *app, Purpose purpose, Manner manner, const char *method,
                              const char *path, json_t *body) {
    RemoteRequest *request = next_request(&app->effects);
    *request = request_for(&app->online, purpose, manner, method, path);
    if (body) json_dumpb(body, request->body, sizeof request->body - 1, JSON_COMPACT);
    json_decref(body);
    return request;
}

void online_ask_for_list(App *app, Purpose purpose, const char *list, int rows, int page_index) {
    char path[160];
    ttt_format(path, sizeof path, "%slimit=%d&offset=%d", list, rows, page_index * rows);
    online_request(app, purpose, SEND_ONCE, "GET", path, NULL)->serial = app->list.serial;
}

void online_await(App *app, Purpose purpose, const char *method, const char *path, json_t *body) {
    app->online.busy = true;
    online_request(app, purpose, SEND_ONCE, method, path, body);
}

RemoteRequest *online_put(App *app, Purpose purpose, const RemoteGame *game, int seat,
                          const char *route, json_t *body) {
    char path[LINK_SIZE];
    ttt_format(path, sizeof path, "game/%s%s%s", route ? route : "", route ? "/" : "", game->key);
    if (!body) body = json_object();
    json_object_set_new(body, "player", json_string(remote_seat_word(seat)));
    return online_request(app, purpose, SEND_PATIENTLY, "PUT", path, body);
}

RemoteRequest *online_act(App *app, Purpose purpose, const RemoteGame *game, int seat,
                          GameAction action, json_t *body) {
    return online_put(app, purpose, game, seat, action == ACTION_MOVE ? NULL : action_name(action),
                      body);
}

void online_watch(App *app, Purpose purpose, const char *path) {
    RemoteRequest *watched = &app->online.watched;
    RemoteRequest wanted = path[0] ? request_for(&app->online, purpose, WATCH, "GET", path)
                                   : (RemoteRequest){.manner = WATCH};
    if (wanted.serial == watched->serial && strcmp(wanted.url, watched->url) == 0 &&
        strcmp(wanted.token, watched->token) == 0)
        return;
    *watched = *next_request(&app->effects) = wanted;
}

void online_rewatch(App *app) {
    app->online.watched.url[0] = '\0';
}

void online_show_unreadable(App *app, const json_t *game) {
    ttt_name board;
    if (remote_game_has_unknown_board(game, &board))
        app_notify(app,
                   _("This release cannot play “%s”. Update it, or play that game in a browser"),
                   board.text);
    else
        app_notify(app, "%s", _("The server sent a game that cannot be read"));
}

void online_show_failure(App *app, const RemoteNews *news) {
    char text[NOTICE_SIZE];
    if (news->status == 200)
        online_show_unreadable(app, news->body);
    else if (remote_error(news) == ERR_BAD_BOARD) /* the window asks only for valid ones */
        app_notify(app, "%s", _("This server is older, and does not know that board"));
    else
        app_notify(app, "%s", remote_error_text(news, text, sizeof text));
}
