#include "desktop/app/online.h"

#include <assert.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/browse.h"
#include "desktop/app/online_game.h"
#include "desktop/app/pages.h"
#include "os/i18n.h"

enum { UNAUTHORIZED = 401 };

RemoteRequest *online_request(App *app, Purpose purpose, Manner manner, const char *method,
                              const char *path, json_t *body) {
    const Online *online = &app->online;
    assert(app->effects.request_count < MOST_REQUESTS);
    RemoteRequest *request = &app->effects.requests[app->effects.request_count++];
    *request = (RemoteRequest){.manner = manner, .purpose = (int)purpose, .serial = online->serial};
    ttt_copy(request->method, sizeof request->method, method);
    ttt_format(request->url, sizeof request->url, "%s/api/%s", online->link.server, path);
    ttt_copy(request->token, sizeof request->token, online->me.token);
    if (body) json_dumpb(body, request->body, sizeof request->body - 1, JSON_COMPACT);
    json_decref(body);
    return request;
}

/* A request that the player waits for, and that must not be made twice. */
static void await(App *app, Purpose purpose, const char *method, const char *path, json_t *body) {
    app->online.busy = true;
    online_request(app, purpose, SEND_ONCE, method, path, body);
}

void online_prepare(App *app) {
    Online *online = &app->online;
    online->address.kind = FIELD_LONG;
    online->password.kind = FIELD_SECRET;
    online->address.selected = true;
    if (!ttt_board_is_valid(online->board)) online->board = app->table.match.position.board;
    if (!online->address.text[0]) app_errand(app, ERRAND_RECALL_SERVER);
}

void online_go(App *app, const Link *link) {
    Online *online = &app->online;
    online->link = *link;
    online->serial++;
    online->busy = true;
    online->me = (Identity){0};
    online->intent = INTENT_NONE;
    field_set(&online->password, "");
    ttt_copy(app_errand(app, ERRAND_RECALL_TOKEN)->text, OS_PATH_SIZE, link->server);
}

static void go_to_own_server(App *app) {
    Link link = {.key = ""};
    ttt_copy(link.server, sizeof link.server, app->online.hosting.own);
    online_go(app, &link);
    app->online.intent = INTENT_HOST;
}

static void remember_token(App *app) {
    Errand *errand = app_errand(app, ERRAND_KEEP_TOKEN);
    ttt_copy(errand->text, sizeof errand->text, app->online.link.server);
    ttt_copy(errand->token, sizeof errand->token, app->online.me.token);
    errand->hosting = app->online.hosting;
}

void online_follow_errand(App *app, const Outcome *outcome) {
    Online *online = &app->online;
    const Errand *errand = &outcome->errand;
    if (errand->kind == ERRAND_RECALL_SERVER && !online->address.text[0]) {
        field_set(&online->address, errand->text);
        online->address.selected = true;
    } else if (errand->kind == ERRAND_RECALL_TOKEN &&
               strcmp(errand->text, online->link.server) == 0) {
        ttt_copy(online->me.token, sizeof online->me.token, errand->token);
        await(app, FOR_ARRIVING, "GET", errand->token[0] ? "user/me" : "server", NULL);
    } else if (errand->kind == ERRAND_HOST) {
        online->hosting = errand->hosting;
        online->busy = false;
        if (outcome->done) go_to_own_server(app);
    }
}

static void invite(App *app) {
    const Online *online = &app->online;
    json_t *body = json_pack("{s:s, s:s}", "board_type", ttt_board_name(online->board).text, "mode",
                             online->seconds ? "competitive" : "peaceful");
    if (online->seconds) json_object_set_new(body, "seconds", json_integer(online->seconds));
    await(app, FOR_NEW_GAME, "POST", "invite", body);
}

static void become_guest(App *app) {
    await(app, FOR_SIGNING_IN, "POST", "guest",
          json_pack("{s:s}", "user_name",
                    app->online.name.text + strspn(app->online.name.text, " ")));
}

void online_pursue(App *app, Intent intent) {
    Online *online = &app->online;
    online->intent = online->me.id ? INTENT_NONE : intent;
    if (intent == INTENT_NONE) return;
    if (!online->me.id)
        become_guest(app);
    else if (intent == INTENT_JOIN)
        online_game_join(app);
    else
        invite(app);
}

static void send_credentials(App *app, Purpose purpose) {
    const Online *online = &app->online;
    if (!online->name.text[0] || !online->password.text[0])
        app_notify(app, "%s", _("Type a name and a password, or play as a guest"));
    else
        await(app, purpose, "POST", purpose == FOR_SIGNING_UP ? "user" : "login",
              json_pack("{s:s, s:s}", "user_name", online->name.text, "password",
                        online->password.text));
}

static void sign_out(App *app) {
    /* A guest has no password to come back with. */
    if (app->online.me.guest &&
        app_warned(app, MSG_SIGN_OUT,
                   _("A guest who signs out loses their games here. Press again to go on")))
        return;
    online_request(app, FOR_NOTHING, SEND_ONCE, "POST", "logout", json_object());
    app->online.me = (Identity){0};
    remember_token(app);
    browse_ask(app);
}

void online_submit(App *app) {
    Online *online = &app->online;
    Link link;
    if (online->busy) return;
    if (app->place.page == PAGE_ONLINE_GAME)
        online_pursue(app, INTENT_JOIN);
    else if (app->place.page == PAGE_LOBBY && online->password.text[0])
        send_credentials(app, FOR_SIGNING_IN);
    else if (app->place.page == PAGE_LOBBY)
        become_guest(app);
    else if (link_parse(online->address.text, &link))
        online_go(app, &link);
    else
        app_notify(app, "%s", _("That is not a link or a server's address"));
}

static void host(App *app) {
    app->online.busy = true;

    Errand *errand = app_errand(app, ERRAND_HOST);
    errand->host_address = app->host_address;
    errand->hosting = app->online.hosting;
}

static bool is_under_way(const RemoteGame *game) {
    return !remote_game_is_over(game) && !game->players[0].open && !game->players[1].open;
}

static void stop_hosting(App *app) {
    Online *online = &app->online;
    bool playing = strcmp(online->link.server, online->hosting.own) == 0 && online->game.known &&
                   is_under_way(&online->game.told);
    if (playing && app_warned(app, MSG_STOP_HOSTING,
                              _("Your friend would be cut off in mid-game. Press again to go on")))
        return;
    app_errand(app, ERRAND_STOP_HOSTING)->hosting = online->hosting;
    online->hosting.process = 0;
    if (app->place.page == PAGE_LOBBY) pages_back(app);
    app_notify(app, "%s", _("Hosting has stopped. Its games are kept for next time"));
}

/* The choices are the presets, and the board at home if it is none of them. */
static void step_board(App *app, int step) {
    ttt_board boards[PRESET_COUNT], home = app->table.match.position.board;
    int count = 0, chosen = 0;
    bool home_listed = false;
    for (; count < PRESET_CUSTOM; count++) {
        boards[count] = new_game_board(&app->new_game, count);
        home_listed |= ttt_board_equal(boards[count], home);
    }
    if (!home_listed) boards[count++] = home;
    for (int i = 0; i < count; i++)
        if (ttt_board_equal(boards[i], app->online.board)) chosen = i;
    app->online.board = boards[ttt_wrap(chosen + step, count)];
}

static void step_clock(Online *online, int step) {
    int chosen = 0; /* the place after the clocks is Peaceful */
    while (chosen < TTT_CLOCKS && ttt_clock_seconds[chosen] != online->seconds) chosen++;
    chosen = ttt_wrap(chosen + step, TTT_CLOCKS + 1);
    online->seconds = chosen < TTT_CLOCKS ? ttt_clock_seconds[chosen] : 0;
}

void online_update(App *app, Message message) {
    switch (message.kind) {
    case MSG_HOST: host(app); break;
    case MSG_STOP_HOSTING: stop_hosting(app); break;
    case MSG_INVITE: online_pursue(app, INTENT_INVITE); break;
    case MSG_INVITE_BOARD: step_board(app, message.value); break;
    case MSG_INVITE_CLOCK: step_clock(&app->online, message.value); break;
    case MSG_GUEST: become_guest(app); break;
    case MSG_SIGN_IN: send_credentials(app, FOR_SIGNING_IN); break;
    case MSG_SIGN_UP: send_credentials(app, FOR_SIGNING_UP); break;
    case MSG_SIGN_OUT: sign_out(app); break;
    default: online_game_update(app, message); break;
    }
}

void online_ask(App *app) {
    bool lobby = app->place.page == PAGE_LOBBY;
    int rows = lobby ? LOBBY_ROWS : LIST_ROWS;
    char path[64];
    if (lobby && !app->online.me.id) {
        app->browser.loaded = false;
        return;
    }
    ttt_format(path, sizeof path, "%s?limit=%d&offset=%d", lobby ? "user/games" : "user/ranking",
               rows, app->place.turned * rows);
    online_request(app, FOR_LIST, SEND_ONCE, "GET", path, NULL)->serial = app->browser.serial;
}

static void read_ranking(const json_t *item, Ranking *ranking) {
    enum { MOST = 1000000000 };
    int *const counts[] = {&ranking->results.wins, &ranking->results.losses,
                           &ranking->results.draws};
    const char *const keys[] = {"wins", "losses", "draws"};
    remote_text(item, "user_name", ranking->player.name, sizeof ranking->player.name);
    for (int i = 0; i < TTT_COUNT(keys); i++)
        *counts[i] = (int)((uint64_t)remote_integer(item, keys[i]) % MOST);
}

static bool is_same_invitation(const Online *online, const RemoteGame *game) {
    return ttt_board_equal(game->match.position.board, online->board) &&
           (game->competitive ? game->match.move_ms / 1000 : 0) == online->seconds;
}

/* A game from last time comes before a new invitation, and a link that was sent stays in use. */
static void resume_hosting(App *app, const Listing *listing) {
    Online *online = &app->online;
    const RemoteGame *games = listing->remote_games, *same = NULL;
    online->intent = INTENT_NONE;
    char typed[TTT_NAME_SIZE];
    if (!ttt_name_clean(online->name.text, typed) && typed[0] &&
        !ttt_name_equal(typed, online->me.name)) {
        app_notify(app, _("You are %s here. Sign out to take another name"), online->me.name);
        return;
    }
    for (const RemoteGame *game = games; game < games + listing->count; game++) {
        if (is_under_way(game)) return;
        if (is_same_invitation(online, game)) same = game;
    }
    if (same)
        online_game_open(app, same->key);
    else
        invite(app);
}

static void receive_list(App *app, const RemoteNews *news) {
    const json_t *items = json_object_get(news->body, "items");
    bool lobby = app->place.page == PAGE_LOBBY;
    Listing listing = {.more = json_object_get(news->body, "next_offset") != NULL};
    for (size_t i = 0;
         i < json_array_size(items) && listing.count < (lobby ? LOBBY_ROWS : LIST_ROWS); i++) {
        if (lobby)
            listing.count += remote_game_read(json_array_get(items, i), app->now,
                                              &listing.remote_games[listing.count]);
        else
            read_ranking(json_array_get(items, i), &listing.rankings[listing.count++]);
    }
    browse_receive(app, news->serial, &listing);
    if (lobby && app->online.intent == INTENT_HOST) resume_hosting(app, &listing);
}

static void read_identity(Online *online, const json_t *body) {
    Identity *me = &online->me;
    if (json_object_get(body, "token")) remote_text(body, "token", me->token, sizeof me->token);
    remote_text(body, "user_name", me->name, sizeof me->name);
    me->id = me->token[0] ? remote_integer(body, "user_id") : 0;
    me->guest = json_is_true(json_object_get(body, "guest"));
}

static void arrive(App *app, const RemoteNews *news) {
    Online *online = &app->online;
    if (news->status == UNAUTHORIZED) online->me.token[0] = '\0';
    read_identity(online, news->body);
    remember_token(app);
    if (app->place.page != PAGE_ONLINE) return; /* the player has gone elsewhere meanwhile */
    pages_open(app, PAGE_LOBBY);
    if (online->link.key[0]) online_game_open(app, online->link.key);
    bool hosted_before = online->intent == INTENT_HOST && online->me.id; /* the list decides */
    if (!hosted_before) online_pursue(app, online->intent);
}

static void sign_in(App *app, const RemoteNews *news) {
    read_identity(&app->online, news->body);
    field_set(&app->online.password, "");
    remember_token(app);
    browse_ask(app);
    if (app->online.me.id) online_pursue(app, app->online.intent);
}

void online_receive(App *app, const RemoteNews *news) {
    Online *online = &app->online;
    Purpose purpose = (Purpose)news->purpose;
    if (purpose == FOR_NOTHING ||
        news->serial != (purpose == FOR_LIST ? app->browser.serial : online->serial))
        return;
    if (purpose >= FOR_ARRIVING && purpose <= FOR_NEW_GAME && purpose != FOR_LIST)
        online->busy = false;
    if (purpose >= FOR_NEW_GAME) {
        online_game_receive(app, news);
    } else if (news->status != 200 && !(purpose == FOR_ARRIVING && news->status == UNAUTHORIZED)) {
        online->intent = INTENT_NONE;
        app_notify(app, "%s", news->error);
    } else if (purpose == FOR_ARRIVING) {
        arrive(app, news);
    } else if (purpose == FOR_SIGNING_UP) {
        send_credentials(app, FOR_SIGNING_IN);
    } else {
        (purpose == FOR_LIST ? receive_list : sign_in)(app, news);
    }
}
