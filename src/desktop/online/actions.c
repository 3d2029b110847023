#include "desktop/online/actions.h"

#include "core/format.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/game.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "desktop/widgets/online_words.h"
#include "os/i18n.h"

const char *online_why_locked(const Online *online) {
    const RemoteGame *told = &online->game.server_state;
    if (online_may(online, ACTION_MOVE) && online->game.pending.cell == TTT_NO_CELL) return NULL;
    if (remote_game_is_over(told)) return _(error_text(ERR_GAME_OVER));
    if (online_my_seat(online, told) == TTT_NO_SEAT) return _("You are watching this game");
    if (remote_game_has_open_seat(told)) return _(error_text(ERR_SEAT_OPEN));
    return _(error_text(remote_game_waits(told) ? ERR_NOT_READY : ERR_NOT_YOUR_TURN));
}

/* It is sent only once, so that it cannot take the seat after the player has left. */
void online_join(App *app) {
    char path[LINK_SIZE];
    online_await(app, FOR_JOINING, "PUT",
                 ttt_format(path, sizeof path, "game/accept/%s", app->online.game.key),
                 json_object());
}

void online_ask_for_rematch(App *app, const RemoteGame *game) {
    app->online.intent = INTENT_REMATCH;
    online_act(app, FOR_REMATCH, game, online_my_seat(&app->online, game), ACTION_REMATCH, NULL);
}

static void act(App *app, GameAction action, json_t *body) {
    OnlineGame *game = &app->online.game;
    game->confirming = false;
    online_act(app, FOR_GAME, &game->server_state,
               online_my_seat(&app->online, &game->server_state), action, body);
}

static void place(App *app, int cell) {
    const OnlineGame *game = &app->online.game;
    if (!game->known || !game->server_state.lists_actions) return;
    const char *locked = online_why_locked(&app->online);
    const ttt_position *position = &game->server_state.match.position;
    if (locked)
        app_notify(app, "%s", locked);
    else if (!play_refused(app, position, cell, ttt_position_can_play(position, cell)))
        online_game_move(app, cell);
}

static void ask_to_take_back(App *app) {
    const RemoteGame *told = &app->online.game.server_state;
    bool replied = online_my_seat(&app->online, told) == ttt_match_turn(&told->match);
    act(app, ACTION_TAKEBACK,
        json_pack("{s:i, s:i}", "move_number", told->match.position.count - replied, "takebacks",
                  told->takebacks));
}

static void answer_take_back(App *app, bool accept) {
    const RemoteGame *told = &app->online.game.server_state;
    act(app, ACTION_TAKEBACK_ANSWER,
        json_pack("{s:i, s:i, s:b}", "move_number", told->takeback_move, "takebacks",
                  told->takebacks, "accept", accept));
}

/* A name that a table cannot hold gives way to the seat's mark. */
static void review(App *app) {
    const OnlineGame *game = &app->online.game;
    ttt_table table = game->table;
    table.match.mode = TTT_PEACEFUL;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (ttt_name_clean(online_player_name(&game->server_state, seat).text,
                           table.seats[seat].name))
            table.seats[seat].name[0] = '\0';
    navigation_open_review(app, &table);
}

static void copy_link(App *app) {
    const char *link = app->online.game.link;
    ttt_copy(app->effects.copy, sizeof app->effects.copy, link);
    app_notify(app, "%s",
               link_is_loopback(link) ? _("The link was copied. It works only on this computer")
                                      : _("The link was copied"));
}

void online_actions_update(App *app, Message message) {
    OnlineGame *game = &app->online.game;
    switch (message.kind) {
    case MSG_ONLINE_PLACE: place(app, message.value); break;
    case MSG_PLAY_AS: app->online.playing_as = game->server_state.players[message.value].id; break;
    case MSG_ASK_IF_SURE:
        game->confirming = true;
        game->doubted = (GameAction)message.value;
        break;
    case MSG_NOT_SURE: game->confirming = false; break;
    case MSG_CANCEL_GAME: act(app, ACTION_CANCEL, NULL); break;
    case MSG_RESIGN: act(app, ACTION_RESIGN, NULL); break;
    case MSG_CLAIM: act(app, ACTION_CLAIM, NULL); break;
    case MSG_TAKE_BACK: ask_to_take_back(app); break;
    case MSG_ANSWER_TAKE_BACK: answer_take_back(app, message.value); break;
    case MSG_REMATCH: online_ask_for_rematch(app, &game->server_state); break;
    case MSG_REVIEW_ONLINE: review(app); break;
    case MSG_COPY_LINK: copy_link(app); break;
    default: break;
    }
}
