#include "desktop/online/lobby.h"

#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/online/account.h"
#include "desktop/online/actions.h"
#include "desktop/online/game.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "desktop/online/session.h"
#include "os/i18n.h"

/* How many of the latest finished games are searched for a rematch that waits. */
enum { RECENT_GAMES = 20 };

static void ask_for(App *app, Purpose purpose, const char *list, int rows, int page_index) {
    char path[96];
    ttt_format(path, sizeof path, "%slimit=%d&offset=%d", list, rows, page_index * rows);
    online_request(app, purpose, SEND_ONCE, "GET", path, NULL)->serial = app->browser.serial;
}

void online_lobby_ask(App *app) {
    static const char FINISHED[] = "user/games?state=finished&";
    if (app->place.page == PAGE_ONLINE_RANKINGS) {
        ask_for(app, FOR_LIST, "user/ranking?", LIST_ROWS, app->place.page_index);
    } else if (app->online.me.id) {
        /* The rematch itself may be on any page of the list. */
        ask_for(app, FOR_REMATCH_OFFER, FINISHED, RECENT_GAMES, 0);
        ask_for(app, FOR_LIST, app->online.lists_finished ? FINISHED : "user/games?", LOBBY_ROWS,
                app->place.page_index);
    } else {
        app->browser.loaded = false;
        app->place.page_index = 0;
        app->online.rematch_offer.key[0] = '\0';
    }
}

void online_lobby_invite(App *app) {
    const Online *online = &app->online;
    json_t *body = json_pack("{s:s, s:s}", "board_type", ttt_board_name(online->board).text, "mode",
                             online->seconds ? "competitive" : "peaceful");
    if (online->seconds) json_object_set_new(body, "seconds", json_integer(online->seconds));
    online_await(app, FOR_INVITATION, "POST", "invite", body);
}

/* The choices are the presets, and the board at home if it is none of them. */
static void step_board(App *app, int step) {
    Presets presets = new_game_presets();
    ttt_board boards[MOST_PRESETS + 1], home = app->table.match.position.board;
    int count = 0, chosen = 0;
    for (; count < presets.count; count++) boards[count] = presets.games[count]->board;
    if (new_game_preset_of(home) == PRESET_CUSTOM) boards[count++] = home;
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

static void choose_list(App *app, bool finished) {
    app->online.lists_finished = finished;
    if (app->online.intent == INTENT_HOST) app->online.intent = INTENT_NONE;
    app->place.page_index = 0;
    app->browser.loaded = false;
    browse_ask(app);
}

void online_lobby_update(App *app, Message message) {
    switch (message.kind) {
    case MSG_INVITE_BOARD: step_board(app, message.value); break;
    case MSG_INVITE_CLOCK: step_clock(&app->online, message.value); break;
    case MSG_LIST_FINISHED: choose_list(app, message.value); break;
    case MSG_JOIN_REMATCH: online_ask_for_rematch(app, &app->online.rematch_offer); break;
    default: break;
    }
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
           remote_game_seconds(game) == online->seconds;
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
    bool lobby = app->place.page == PAGE_LOBBY;
    Listing listing = {.more = json_object_get(news->body, "next_offset") != NULL};
    for (size_t i = 0;
         i < json_array_size(items) && listing.count < (lobby ? LOBBY_ROWS : LIST_ROWS); i++) {
        const json_t *item = json_array_get(items, i);
        if (!lobby)
            read_ranking(item, &listing.rankings[listing.count++]);
        else if (remote_game_read(item, app->now, &listing.remote_games[listing.count]))
            listing.count++;
        else
            online_show_unreadable(app, item);
    }
    browse_receive(app, news->serial, &listing);
    if (lobby && app->online.intent == INTENT_HOST && !app->online.busy)
        resume_hosting(app, &listing);
}

static void find_rematch_offer(App *app, const json_t *items) {
    RemoteGame *offer = &app->online.rematch_offer;
    bool had_one = offer->key[0];
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (!remote_game_read(json_array_get(items, i), app->now, offer) ||
            !online_rematch_waits(&app->online, offer))
            continue;
        if (!had_one) app_play_sound(app, SOUND_DRAW);
        return;
    }
    offer->key[0] = '\0';
}

void online_lobby_receive(App *app, const RemoteNews *news) {
    if (news->purpose == FOR_LIST)
        receive_list(app, news);
    else
        find_rematch_offer(app, json_object_get(news->body, "items"));
}
