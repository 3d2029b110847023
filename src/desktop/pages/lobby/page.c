#include "desktop/pages/lobby/page.h"

#include "desktop/app/list.h"
#include "desktop/app/navigation.h"
#include "desktop/online/account.h"
#include "desktop/online/actions.h"
#include "desktop/online/game.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "desktop/online/session.h"
#include "desktop/pages/lobby/view.h"
#include "os/i18n.h"

/* How many of the latest finished games are searched for a rematch that waits. */
enum { RECENT_GAMES = 20 };

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app, (void)page, (void)subject;
    *(Lobby *)state = (Lobby){0};
    return true;
}

static void ask(App *app, void *state) {
    static const char FINISHED[] = "user/games?state=finished&";
    Lobby *lobby = state;
    if (!app->online.me.id) {
        app->list.loaded = false;
        app->place.page_index = 0;
    }
    if (!app->list.loaded) lobby->rematch_offer.key[0] = '\0';
    if (!app->online.me.id) return;
    /* The rematch itself may be on any page of the list. */
    online_ask_for_list(app, FOR_REMATCH_OFFER, FINISHED, RECENT_GAMES, 0);
    online_ask_for_list(app, FOR_LIST, lobby->lists_finished ? FINISHED : "user/games?", LOBBY_ROWS,
                        app->place.page_index);
}

static void choose_list(App *app, Lobby *lobby, bool finished) {
    lobby->lists_finished = finished;
    if (app->online.intent == INTENT_HOST) app->online.intent = INTENT_NONE;
    list_restart(app);
    app->list.loaded = false;
}

static void update(App *app, void *state, Message message) {
    Lobby *lobby = state;
    switch (message.kind) {
    case MSG_INVITE: online_pursue(app, INTENT_INVITE); break;
    case MSG_LIST_FINISHED: choose_list(app, lobby, message.value); break;
    case MSG_JOIN_REMATCH: online_ask_for_rematch(app, &lobby->rematch_offer); break;
    case MSG_SELECT:
        online_game_open(app, app->list.listing.remote_games[message.value].key);
        break;
    case MSG_SUBMIT:
        if (!app->online.busy) online_account_submit(app);
        break;
    default: list_update(app, message);
    }
}

static bool is_same_invitation(const Online *online, const RemoteGame *game) {
    return ttt_board_equal(game->match.position.board, online->board) &&
           game->match.opening == online->opening && remote_game_seconds(game) == online->seconds &&
           game->series.best_of == SERIES_BEST_OF[online->series];
}

static bool has_typed_another_name(const Online *online) {
    char typed[TTT_NAME_SIZE];
    return !ttt_name_clean(online->name.text, typed) && typed[0] &&
           !ttt_name_equal(typed, online->me.name);
}

/* A game from last time comes before a new invitation, and a link that was sent stays in use. */
static void resume_hosting(App *app, const Listing *listing) {
    Online *online = &app->online;
    const RemoteGame *games = listing->remote_games, *same = NULL;
    if (has_typed_another_name(online) && online->me.guest) {
        online_account_take_name(app); /* the list then comes again */
        return;
    }
    online->intent = INTENT_NONE;
    if (has_typed_another_name(online)) {
        app_notify(app, _("You are %s here. Sign out to take another name"), online->me.name);
        return;
    }
    for (const RemoteGame *game = games; game < games + listing->count; game++) {
        if (!remote_game_has_open_seat(game)) return;
        if (is_same_invitation(online, game)) same = game;
    }
    if (same)
        online_game_open(app, same->key);
    else
        online_pursue(app, INTENT_INVITE);
}

static void receive_list(App *app, const RemoteNews *news) {
    const json_t *items = json_object_get(news->body, "items");
    Listing listing = {.more = json_object_get(news->body, "next_offset") != NULL};
    for (size_t i = 0; i < json_array_size(items) && listing.count < LOBBY_ROWS; i++) {
        const json_t *item = json_array_get(items, i);
        if (remote_game_read(item, app->now, &listing.remote_games[listing.count]))
            listing.count++;
        else
            online_show_unreadable(app, item);
    }
    list_receive(app, news->serial, &listing);
    if (app->online.intent == INTENT_HOST && !app->online.busy) resume_hosting(app, &listing);
}

static void receive_recent(App *app, RemoteGame *offer, const json_t *items) {
    bool had_offer = offer->key[0];
    RemoteGame game;
    offer->key[0] = '\0';
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (!remote_game_read(json_array_get(items, i), app->now, &game)) continue;
        online_game_note_listed(app, &game);
        if (!offer->key[0] && online_rematch_waits(&app->online, &game)) *offer = game;
    }
    if (offer->key[0] && !had_offer) app_play_sound(app, SOUND_DRAW);
}

static void receive(App *app, void *state, Arrival arrival) {
    Lobby *lobby = state;
    if (!arrival.news) return;
    if (arrival.news->purpose == FOR_LIST)
        receive_list(app, arrival.news);
    else
        receive_recent(app, &lobby->rematch_offer, json_object_get(arrival.news->body, "items"));
}

const PageType LOBBY_PAGE = {.enter = enter,
                             .leave = online_leave_page,
                             .ask = ask,
                             .update = update,
                             .build = build_lobby,
                             .receive = receive,
                             .field = online_field};
