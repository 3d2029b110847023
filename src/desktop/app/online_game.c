#include "desktop/app/online_game.h"

#include <qrencode.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/online.h"
#include "desktop/app/pages.h"
#include "desktop/app/play.h"
#include "os/i18n.h"

/* Someone who has been waiting for a friend needs a moment before a short clock starts. */
enum { GET_READY_MS = 3000 };

/* Anyone may act for a user who has no password. */
static bool is_anyones(const RemotePlayer *player) {
    return !player->needs_token && !player->computer && !player->open;
}

int online_my_seat(const Online *online, const RemoteGame *game) {
    int turn = ttt_match_turn(&game->match);
    for (int seat = 0; online->me.id && seat < TTT_SEATS; seat++)
        if (game->players[seat].id == online->me.id) return seat;
    if (is_anyones(&game->players[turn])) return turn;
    return is_anyones(&game->players[1 - turn]) ? 1 - turn : TTT_NO_SEAT;
}

const char *online_why_locked(const App *app) {
    const OnlineGame *game = &app->online.game;
    const RemotePlayer *players = game->told.players;
    int seat = online_my_seat(&app->online, &game->told);
    if (remote_game_is_over(&game->told)) return _(ttt_refusal_text(TTT_GAME_OVER));
    if (seat == TTT_NO_SEAT) return _("You are watching this game");
    if (players[1 - seat].open || players[0].awaited || players[1].awaited)
        return _("The game has not started");
    bool mine = game->pending.cell == TTT_NO_CELL && seat == ttt_match_turn(&game->told.match);
    return mine ? NULL : _(ttt_refusal_text(TTT_NOT_YOUR_TURN));
}

int online_my_last_move(const Online *online) {
    const ttt_match *match = &online->game.told.match;
    bool to_move = online_my_seat(online, &online->game.told) == ttt_match_turn(match);
    return ttt_max(0, match->position.count - to_move);
}

static void make_qr(OnlineGame *game) {
    QRcode *code = QRcode_encodeString(game->link, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    game->qr_side = code && code->width <= QR_MOST_SIDE ? code->width : 0;
    for (int i = 0; code && i < game->qr_side * game->qr_side; i++) game->qr[i] = code->data[i] & 1;
    QRcode_free(code);
}

void online_game_open(App *app, const char *key) {
    Online *online = &app->online;
    OnlineGame *game = &online->game;
    bool hosted = strcmp(online->link.server, online->hosting.own) == 0;
    *game =
        (OnlineGame){.connected = true, .pending = {.cell = TTT_NO_CELL}, .ready_at = TTT_NEVER};
    ttt_copy(game->key, sizeof game->key, key);
    ttt_format(game->link, sizeof game->link, "%s/game/%s",
               hosted ? online->hosting.friends : online->link.server, key);
    make_qr(game);
    online->watched[0] = '\0'; /* a new stream starts by sending the game */
    if (app->place.page != PAGE_ONLINE_GAME) pages_open(app, PAGE_ONLINE_GAME);
}

void online_game_keep_watch(App *app) {
    Online *online = &app->online;
    char path[LINK_SIZE] = "";
    if (pages_has_open(app, PAGE_ONLINE_GAME))
        ttt_format(path, sizeof path, "game/events/%s", online->game.key);
    if (strcmp(path, online->watched) == 0) return;
    ttt_copy(online->watched, sizeof online->watched, path);
    RemoteRequest *request = online_request(app, FOR_EVENTS, WATCH, "GET", path, NULL);
    if (!path[0]) request->url[0] = '\0';
}

/* Every one of these is safe to repeat, so it is sent until it is answered. */
static void ask_to(App *app, Purpose purpose, const char *route, json_t *body) {
    const OnlineGame *game = &app->online.game;
    char path[LINK_SIZE];
    int seat = online_my_seat(&app->online, &game->told);
    if (seat != TTT_NO_SEAT)
        json_object_set_new(body, "player", json_string(remote_seat_word(seat)));
    online_request(app, purpose, SEND_PATIENTLY, "PUT",
                   ttt_format(path, sizeof path, "%s/%s", route, game->key), body);
}

void online_game_join(App *app) {
    ask_to(app, FOR_GAME, "game/accept", json_object());
}

static void animate_and_sound(App *app, const ttt_match *before) {
    OnlineGame *game = &app->online.game;
    const ttt_match *match = &game->table.match;
    int gained = match->position.count - before->position.count;
    if (gained > 0) game->placed_at[match->position.last] = app->now;
    if (!ttt_match_is_over(match) || !ttt_match_is_over(before))
        play_sound_change(app, match, gained, online_my_seat(&app->online, &game->told));
}

/* Sets the board from what the server told, and the move that it has yet to confirm. */
static void show(App *app) {
    OnlineGame *game = &app->online.game;
    PendingMove *pending = &game->pending;
    const RemoteGame *told = &game->told;
    ttt_match before = game->table.match;
    ttt_setup setup = ttt_setup_usual(told->match.position.board);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        ttt_copy(setup.seats[seat].name, TTT_NAME_SIZE, told->players[seat].name);
    game->table = ttt_table_new(&setup, 0);
    game->table.match = told->match;
    bool current = pending->count == told->match.position.count &&
                   pending->takebacks == told->takebacks && !told->cancelled;
    if (!current ||
        ttt_match_apply(&game->table.match, (ttt_action){TTT_PLACE, pending->cell}, pending->made))
        pending->cell = TTT_NO_CELL;
    if (game->known)
        animate_and_sound(app, &before);
    else
        play_settle_marks(game->placed_at, app->now);
    game->known = true;
}

static void place(App *app, int cell) {
    OnlineGame *game = &app->online.game;
    if (!game->known) return;
    const char *locked = online_why_locked(app);
    if (locked) app_notify(app, "%s", locked);
    if (locked ||
        app_refused(app, ttt_match_can(&game->told.match, (ttt_action){TTT_PLACE, cell}, app->now)))
        return;
    game->pending =
        (PendingMove){cell, game->told.match.position.count, game->told.takebacks, app->now};
    ask_to(app, FOR_MOVE, "game",
           json_pack("{s:i, s:i, s:i}", "position", cell, "move_number", game->pending.count + 1,
                     "takebacks", game->pending.takebacks));
    show(app);
}

void online_game_update(App *app, Message message) {
    OnlineGame *game = &app->online.game;
    switch (message.kind) {
    case MSG_ONLINE_PLACE: place(app, message.value); break;
    case MSG_JOIN: online_pursue(app, INTENT_JOIN); break;
    case MSG_CANCEL_GAME: ask_to(app, FOR_GAME, "game/cancel", json_object()); break;
    case MSG_CLAIM: ask_to(app, FOR_GAME, "game/claim", json_object()); break;
    case MSG_REMATCH: ask_to(app, FOR_NEW_GAME, "game/rematch", json_object()); break;
    case MSG_ASK_TO_RESIGN: game->confirming_resignation = message.value; break;
    case MSG_RESIGN:
        game->confirming_resignation = false;
        ask_to(app, FOR_GAME, "game/resign", json_object());
        break;
    case MSG_TAKE_BACK:
        ask_to(app, FOR_GAME, "game/takeback",
               json_pack("{s:i, s:i}", "move_number", online_my_last_move(&app->online),
                         "takebacks", game->told.takebacks));
        break;
    case MSG_ANSWER_TAKE_BACK:
        ask_to(app, FOR_GAME, "game/takeback-answer",
               json_pack("{s:i, s:i, s:b}", "move_number", game->told.takeback_move, "takebacks",
                         game->told.takebacks, "accept", message.value));
        break;
    case MSG_COPY_LINK:
        ttt_copy(app->effects.copy, sizeof app->effects.copy, game->link);
        app_notify(app, "%s", _("The link was copied"));
        break;
    default: break;
    }
}

/* What the player should know or answer, in the step from the game as it was to `told`. */
static void follow_news(App *app, const RemoteGame *told) {
    OnlineGame *game = &app->online.game;
    const RemoteGame *was = &game->told;
    int seat = online_my_seat(&app->online, told);
    if (seat == TTT_NO_SEAT) return;
    bool joined = was->players[1 - seat].open && !told->players[1 - seat].open;
    bool declined = game->known && was->takeback_by == seat && told->takeback_by != seat &&
                    told->takebacks == was->takebacks;
    if (joined) app_play_sound(app, SOUND_DRAW);
    if (declined) app_notify(app, "%s", _("Your move stands"));
    if (!told->players[seat].awaited || told->players[1 - seat].open)
        game->ready_at = TTT_NEVER;
    else if (game->ready_at == TTT_NEVER)
        game->ready_at = app->now + (joined ? GET_READY_MS : 0);
}

static void take_word(App *app, const RemoteGame *told, bool from_stream) {
    OnlineGame *game = &app->online.game;
    /* An answer and an event can overtake each other. A stream that has just been opened again is
     * believed whatever its revision, since the server may have been restored from a backup. */
    bool reopened = from_stream && !game->connected;
    if (strcmp(told->key, game->key) != 0 ||
        (game->known && !reopened && told->revision <= game->told.revision))
        return;
    follow_news(app, told);
    game->told = *told;
    game->connected |= from_stream;

    show(app);
    online_game_pass_time(app, app->now);
}

static void take_failure(App *app, const RemoteNews *news) {
    OnlineGame *game = &app->online.game;
    if (news->purpose == FOR_EVENTS && news->status == 0) {
        game->connected = false;
        return;
    }
    if (news->purpose == FOR_EVENTS && app->place.page == PAGE_ONLINE_GAME) pages_back(app);
    if (news->purpose == FOR_MOVE && game->known) {
        game->pending.cell = TTT_NO_CELL;
        show(app);
    }
    app_notify(app, "%s",
               news->status == 200 ? _("The server sent a game that cannot be read") : news->error);
}

void online_game_receive(App *app, const RemoteNews *news) {
    RemoteGame told;
    if (news->status != 200 || !remote_game_read(news->body, app->now, &told)) {
        take_failure(app, news);
        return;
    }
    bool wanted = app->place.page == PAGE_LOBBY || app->place.page == PAGE_ONLINE_GAME;
    if (news->purpose == FOR_NEW_GAME && wanted) online_game_open(app, told.key);
    take_word(app, &told, news->purpose == FOR_EVENTS);
}

static bool is_showing(const App *app) {
    return app->place.page == PAGE_ONLINE_GAME && app->online.game.known;
}

void online_game_pass_time(App *app, ttt_time before) {
    OnlineGame *game = &app->online.game;
    if (!is_showing(app)) return;
    if (!online_why_locked(app)) play_warning_ticks(app, &game->table.match, before);
    if (app->now < game->ready_at) return;
    game->ready_at = TTT_NEVER;
    ask_to(app, FOR_NOTHING, "game/ready", json_object());
}

ttt_time online_game_next_wake(const App *app) {
    const OnlineGame *game = &app->online.game;
    if (!is_showing(app)) return TTT_NEVER;
    ttt_time claim = game->told.claimable_from > app->now ? game->told.claimable_from : TTT_NEVER;
    return ttt_sooner(ttt_sooner(claim, game->ready_at),
                      play_next_clock_step(&game->table.match, app->now));
}
