#include "desktop/online/game.h"

#include <qrencode.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/feedback.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/clock.h"
#include "desktop/online/news.h"
#include "desktop/online/request.h"
#include "desktop/online/results.h"
#include "desktop/online/seat.h"
#include "os/i18n.h"
#include "remote/remote_error.h"

enum { READY_RETRY_MS = 1000 };

static void make_qr(OnlineGame *game) {
    QRcode *code = QRcode_encodeString(game->link, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    game->qr_side = code && code->width <= QR_MOST_SIDE ? code->width : 0;
    for (int i = 0; code && i < game->qr_side * game->qr_side; i++) game->qr[i] = code->data[i] & 1;
    QRcode_free(code);
}

void online_game_open(App *app, const char *key) {
    Online *online = &app->online;
    OnlineGame *game = &online->game;
    *game =
        (OnlineGame){.connected = true, .pending = {.cell = TTT_NO_CELL}, .ready_at = TTT_NEVER};
    ttt_copy(game->key, sizeof game->key, key);
    game->serial = online->serial;
    ttt_format(game->link, sizeof game->link, "%s/game/%s",
               online_is_own_server(online) ? online->hosting.friends : online->link.server, key);
    game->ended_at = feedback_long_ago(app->now);
    make_qr(game);
    online_rewatch(app);
    online->intent = INTENT_NONE;
    local_game_give_up_clock(app);
    navigation_open(app, PAGE_ONLINE_GAME);
}

bool online_game_is_unfinished(const Online *online) {
    const OnlineGame *game = &online->game;
    return game->known && game->serial == online->serial &&
           !remote_game_is_over(&game->server_state) &&
           online_my_seat(online, &game->server_state) != TTT_NO_SEAT;
}

bool online_game_is_under_way(const RemoteGame *game) {
    return !remote_game_is_over(game) && !remote_game_has_open_seat(game);
}

void online_game_note_listed(App *app, const RemoteGame *listed) {
    OnlineGame *game = &app->online.game;
    if (!online_game_is_unfinished(&app->online) || strcmp(listed->key, game->key) != 0) return;
    online_note_result(app, listed);
    game->server_state = *listed;
}

/* The link may have been sent already, so leaving does not withdraw it. */
void online_game_leave(App *app) {
    const Online *online = &app->online;
    if (remote_game_has_open_seat(&online->game.server_state) && online_may(online, ACTION_CANCEL))
        app_notify(app, "%s", _("Your invitation stays open until it expires or you cancel it"));
}

static void animate_and_sound(App *app, const ttt_match *before) {
    OnlineGame *game = &app->online.game;
    const ttt_match *match = &game->table.match;
    int gained = match->position.count - before->position.count;
    feedback_note_new_marks(game->placed_at, &before->position, &match->position, app->now);
    if (gained > 0 && app->place.page == PAGE_ONLINE_GAME)
        feedback_explain_long_line(app, &match->position);
    if (ttt_match_is_over(match) && ttt_match_is_over(before)) return;
    game->ended_at = app->now;
    feedback_sound_change(app, match, gained, online_my_seat(&app->online, &game->server_state));
}

/* Only the server knows whether a move is late, so this takes it as made when the turn began. */
static bool apply_pending(OnlineGame *game) {
    const PendingMove *pending = &game->pending;
    const RemoteGame *told = &game->server_state;
    ttt_match *match = &game->table.match;
    if (pending->count != match->position.count || pending->takebacks != told->takebacks ||
        told->cancelled ||
        ttt_match_apply(match, (ttt_action){TTT_PLACE, pending->cell}, match->turn_began))
        return false;
    if (pending->made > match->turn_began) match->turn_began = pending->made;
    return true;
}

/* Sets the board from what the server told, and the move that it has yet to confirm. */
static void show(App *app) {
    OnlineGame *game = &app->online.game;
    ttt_match before = game->table.match;
    game->table = online_table(&app->online, &game->server_state);
    if (!apply_pending(game)) game->pending.cell = TTT_NO_CELL;
    if (game->known)
        animate_and_sound(app, &before);
    else
        feedback_settle_marks(game->placed_at, app->now);
    game->known = true;
}

/* The move names its turn, so it does no harm to send it again. */
static void send_pending(App *app) {
    const OnlineGame *game = &app->online.game;
    const PendingMove *pending = &game->pending;
    if (pending->cell == TTT_NO_CELL || !online_may(&app->online, ACTION_MOVE)) return;
    online_act(app, FOR_MOVE, &game->server_state,
               online_my_seat(&app->online, &game->server_state), ACTION_MOVE,
               json_pack("{s:i, s:i, s:i}", "position", pending->cell, "move_number",
                         pending->count + 1, "takebacks", pending->takebacks));
}

void online_game_move(App *app, int cell) {
    OnlineGame *game = &app->online.game;
    game->pending = (PendingMove){cell, game->server_state.match.position.count,
                                  game->server_state.takebacks, app->now};
    send_pending(app);
    show(app);
}

void online_game_drop_move(App *app) {
    if (!app->online.game.known) return;
    app->online.game.pending.cell = TTT_NO_CELL;
    show(app);
}

/* An answer and an event can overtake each other. An event may bring news within one revision, and
 * after a break it is believed whatever its revision: the server may have been restored. */
static bool is_news(const OnlineGame *game, const RemoteGame *told, bool from_stream) {
    if (!game->known || told->revision > game->server_state.revision) return true;
    return from_stream && (!game->connected || told->revision == game->server_state.revision);
}

/* Who is present stands until the next event. */
static void take_state(OnlineGame *game, const RemoteGame *told) {
    bool was_told = game->server_state.tells_presence;
    int present = game->server_state.present;
    game->server_state = *told;
    if (told->tells_presence) return;
    game->server_state.tells_presence = was_told;
    game->server_state.present = present;
}

static void take_word(App *app, const RemoteGame *told, bool from_stream) {
    OnlineGame *game = &app->online.game;
    if (strcmp(told->key, game->key) != 0 || !is_news(game, told, from_stream)) return;
    online_tell_news(app, told);
    online_note_result(app, told);
    take_state(game, told);
    if (online_is_own_server(&app->online))
        app->settings.hosted_game_waits = online_game_is_under_way(told);
    game->confirming &= online_may(&app->online, game->doubted);
    show(app);
    if (!from_stream) return;
    game->connected = true;
    game->ready_at = app->now;
    online_clock_pass_time(app, app->now);
    send_pending(app);
}

static void take_failed_move(App *app, const RemoteNews *news) {
    bool undelivered = news->status == 0 || news->status >= 500;
    /* The event that next lists `move` sends these again. */
    if (remote_error(news) == ERR_NOT_READY || (undelivered && !app->online.game.connected)) return;
    if (undelivered && navigation_has_open(app, PAGE_ONLINE_GAME))
        send_pending(app);
    else
        online_game_drop_move(app);
    online_show_failure(app, news);
}

static void take_failure(App *app, const RemoteNews *news) {
    OnlineGame *game = &app->online.game;
    if (news->purpose == FOR_MOVE) {
        take_failed_move(app, news);
    } else if (news->purpose == FOR_READY) {
        game->ready_at = app->now + READY_RETRY_MS;
    } else if (news->purpose == FOR_EVENTS && news->status == 0) {
        game->connected = false;
    } else {
        app->online.intent = INTENT_NONE;
        if (news->purpose == FOR_EVENTS && app->place.page == PAGE_ONLINE_GAME)
            navigation_back(app);
        online_show_failure(app, news);
    }
}

/* Nobody has seen the link of an invitation that comes after the player has left. */
static void take_invitation(App *app, const RemoteGame *told) {
    int seat = online_my_seat(&app->online, told);
    if (app->online.intent == INTENT_INVITE)
        online_game_open(app, told->key);
    else if (seat != TTT_NO_SEAT)
        online_act(app, FOR_NOTHING, told, seat, ACTION_CANCEL, NULL);
}

void online_game_receive(App *app, const RemoteNews *news) {
    RemoteGame told;
    if (news->status != 200 || !remote_game_read(news->body, app->now, &told)) {
        take_failure(app, news);
        return;
    }
    if (news->purpose == FOR_INVITATION) take_invitation(app, &told);
    if (news->purpose == FOR_REMATCH && app->online.intent == INTENT_REMATCH)
        online_game_open(app, told.key);
    if (news->purpose == FOR_JOINING) {
        app->online.intent = INTENT_NONE;
        online_rewatch(app); /* so that the server ties the stream to the seat */
    }
    take_word(app, &told, news->purpose == FOR_EVENTS);
}
