#include "desktop/online/session.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/navigation.h"
#include "desktop/online/account.h"
#include "desktop/online/actions.h"
#include "desktop/online/clock.h"
#include "desktop/online/game.h"
#include "desktop/online/invitation.h"
#include "desktop/online/request.h"
#include "os/i18n.h"
#include "remote/remote_error.h"

enum { UNAUTHORIZED = 401 };

void online_leave_page(App *app, Page page) {
    Online *online = &app->online;
    online->intent = INTENT_NONE;
    online->name.selected &= app->place.page == PAGE_ACCOUNT;
    if (!online->busy) field_set(&online->password, "");
    if (page == PAGE_ONLINE_GAME && app->place.page == PAGE_LOBBY) online_game_leave(app);
}

Field *online_field(App *app, void *state, int index) {
    (void)state;
    Field *const fields[] = {&app->online.address, &app->online.name, &app->online.password,
                             &app->online.code};
    return fields[index];
}

void online_go(App *app, const Link *link) {
    Online *online = &app->online;
    online->link = *link;
    online->serial++;
    online->busy = true;
    online->me = (Identity){0};
    online->intent = INTENT_NONE;
    online->playing_as = 0;
    field_set(&online->password, "");
    ttt_copy(app_disk_task(app, DISK_RECALL_TOKEN)->text, OS_PATH_SIZE, link->server);
}

static void go_to_own_server(App *app) {
    Link link = {.key = ""};
    ttt_copy(link.server, sizeof link.server, app->online.hosting.own);
    online_go(app, &link);
    app->online.intent = INTENT_HOST;
}

void online_follow_disk(App *app, const DiskResult *result) {
    Online *online = &app->online;
    const DiskTask *task = &result->task;
    if (task->kind == DISK_RECALL_SERVER && !online->address.text[0]) {
        field_set(&online->address, task->text);
        online->address.selected = true;
    } else if (task->kind == DISK_RECALL_TOKEN && strcmp(task->text, online->link.server) == 0) {
        ttt_copy(online->me.token, sizeof online->me.token, task->token);
        online_await(app, FOR_ARRIVING, "GET", task->token[0] ? "user/me" : "server", NULL);
    } else if (task->kind == DISK_HOST) {
        online->hosting = task->hosting;
        online->busy = false;
        if (result->done && online->intent == INTENT_HOST) go_to_own_server(app);
    }
}

/* Hosting goes on when the lobby has its list. */
void online_pursue(App *app, Intent intent) {
    app->online.intent = intent;
    if (intent == INTENT_NONE) return;
    if (!app->online.me.id)
        online_account_take_name(app);
    else if (intent == INTENT_JOIN)
        online_join(app);
    else if (intent == INTENT_INVITE)
        online_invite(app);
}

void online_host(App *app) {
    app->online.busy = true;
    app->online.intent = INTENT_HOST;
    DiskTask *task = app_disk_task(app, DISK_HOST);
    task->host_address = app->host_address;
    task->hosting = app->online.hosting;
}

static void stop_hosting(App *app) {
    Online *online = &app->online;
    bool playing = online_is_own_server(online) && online->game.known &&
                   online_game_is_under_way(&online->game.server_state);
    if (playing && app_warned(app, MSG_STOP_HOSTING,
                              _("Your friend would be cut off in mid-game. Press again to go on")))
        return;
    app_disk_task(app, DISK_STOP_HOSTING)->hosting = online->hosting;
    online->hosting.process = 0;
    if (online_is_own_server(online)) online->game.serial = 0; /* there is no going back to it */
    if (app->place.page == PAGE_LOBBY) navigation_back(app);
    app_notify(app, "%s", _("Hosting has stopped. Its games are kept for next time"));
}

static void reopen_game(App *app) {
    char key[GAME_KEY_SIZE];
    ttt_copy(key, sizeof key, app->online.game.key);
    navigation_go(app, PAGE_ONLINE);
    navigation_open(app, PAGE_LOBBY);
    online_game_open(app, key);
}

static void go_online(App *app) {
    Page here = app->place.page;
    if (here == PAGE_ONLINE_GAME || here == PAGE_LOBBY)
        navigation_open(app, PAGE_LOBBY);
    else if (navigation_has_open(app, PAGE_ONLINE_GAME))
        navigation_open(app, PAGE_ONLINE_GAME);
    else if (online_game_is_unfinished(&app->online))
        reopen_game(app);
    else
        navigation_go(app, navigation_has_open(app, PAGE_LOBBY) ? PAGE_LOBBY : PAGE_ONLINE);
}

bool online_update(App *app, Message message) {
    switch (message.kind) {
    case MSG_GO_ONLINE: go_online(app); break;
    case MSG_STOP_HOSTING: stop_hosting(app); break;
    case MSG_INVITE_BOARD: online_step_board_and_opening(app, message.value); break;
    case MSG_INVITE_CLOCK: online_step_clock(&app->online, message.value); break;
    case MSG_INVITE_SERIES:
        app->online.series = ttt_wrap(app->online.series + message.value, SERIES_LENGTHS);
        break;
    default: return online_account_update(app, message);
    }
    return true;
}

void online_keep_watch(App *app) {
    char path[LINK_SIZE];
    if (navigation_has_open(app, PAGE_ONLINE_GAME) && !online_clock_must_be_left(app))
        online_watch(
            app, FOR_EVENTS,
            ttt_format(path, sizeof path, "game/events/%s?presence=true", app->online.game.key));
    else if (app->place.page == PAGE_LOBBY && app->online.me.id)
        online_watch(app, FOR_MY_EVENTS, "user/events");
    else
        online_watch(app, FOR_NOTHING, "");
}

/* The game that the link names. With none, a friend's hosted server shows the one that waits. */
static void find_game(App *app) {
    const Link *link = &app->online.link;
    char path[LINK_SIZE];
    if (link->key[0])
        online_game_open(app, link->key);
    else if (link->code.text[0])
        online_await(app, FOR_CODE, "GET",
                     ttt_format(path, sizeof path, "join/%s", link->code.text), NULL);
    else if (!online_is_own_server(&app->online))
        online_request(app, FOR_WAITING_GAME, SEND_ONCE, "GET", "server", NULL);
}

static void open_found_game(App *app, const RemoteNews *news, const char *member) {
    char key[GAME_KEY_SIZE];
    if (app->place.page == PAGE_LOBBY && app->online.intent == INTENT_NONE &&
        link_is_key(remote_text(news->body, member, key, sizeof key)))
        online_game_open(app, key);
}

static void arrive(App *app, const RemoteNews *news) {
    Online *online = &app->online;
    Intent intent = online->intent;
    online_account_read(app, news->body);
    if (news->status != 200) online_account_end(app);
    if (app->place.page != PAGE_ONLINE) return; /* the player has gone elsewhere meanwhile */
    navigation_open(app, PAGE_LOBBY);
    find_game(app);
    online->intent = intent;
    if (!online->me.ended) online_pursue(app, intent); /* or else they say who they are first */
}

static void give_up(App *app, const RemoteNews *news) {
    app->online.intent = INTENT_NONE;
    online_show_failure(app, news);
}

static void take_identity(App *app, const RemoteNews *news) {
    online_account_receive(app, news);
    if (news->purpose != FOR_SIGNING_UP && app->online.me.id)
        online_pursue(app, app->online.intent);
}

/* A mistyped code is mended where it was typed. */
static void take_code(App *app, const RemoteNews *news) {
    if (news->status == 200) {
        field_set(&app->online.code, "");
        open_found_game(app, news, "urlsafe_key");
        return;
    }
    if (app->place.page == PAGE_LOBBY) navigation_back(app);
    give_up(app, news);
}

static void take_list(App *app, const RemoteNews *news) {
    navigation_deliver(app, (Arrival){.news = news});
}

static void pass_on(App *app, Purpose purpose, const RemoteNews *news) {
    bool success = news->status == 200;
    bool token_refused = news->status == UNAUTHORIZED && app->online.me.token[0];
    switch (purpose) {
    case FOR_ARRIVING: (success || token_refused ? arrive : give_up)(app, news); break;
    case FOR_SIGNING_UP:
    case FOR_SIGNING_IN:
    case FOR_NAMING: (success ? take_identity : give_up)(app, news); break;
    case FOR_LIST:
    case FOR_REMATCH_OFFER: (success ? take_list : give_up)(app, news); break;
    case FOR_CODE: take_code(app, news); break;
    case FOR_WAITING_GAME: open_found_game(app, news, "invitation"); break;
    case FOR_MY_EVENTS:
        if (success && app->place.page == PAGE_LOBBY) navigation_refresh(app);
        break;
    default: online_game_receive(app, news); break;
    }
}

void online_receive(App *app, const RemoteNews *news) {
    Online *online = &app->online;
    Purpose purpose = (Purpose)news->purpose;
    bool list = purpose == FOR_LIST || purpose == FOR_REMATCH_OFFER;
    if (purpose == FOR_NOTHING || news->serial != (list ? app->list.serial : online->serial))
        return;
    if (purpose <= FOR_JOINING) online->busy = false;
    if (purpose == FOR_ARRIVING || remote_error(news) != ERR_SIGN_IN_ENDED) {
        pass_on(app, purpose, news);
    } else if (online->me.token[0]) {
        online_account_end(app);
        online->intent = INTENT_NONE;
        online_game_drop_move(app);
    }
}
