#include "desktop/pages/game/remote.h"

#include "core/format.h"
#include "desktop/app/feedback.h"
#include "desktop/app/navigation.h"
#include "desktop/online/actions.h"
#include "desktop/online/game.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "desktop/online/session.h"
#include "desktop/pages/game/remote_buttons.h"
#include "desktop/pages/game/remote_view.h"
#include "os/i18n.h"
#include "protocol/reactions.h"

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
        app_notify_at(app, cell, locked);
    else if (!feedback_refused(app, position, cell, ttt_position_can_play(position, cell)))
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

static void react(App *app, int reaction) {
    OnlineGame *game = &app->online.game;
    game->reacting = false;
    online_put(app, FOR_GAME, &game->server_state,
               online_my_seat(&app->online, &game->server_state), "react",
               json_pack("{s:s}", "reaction", reaction_name(reaction)))
        ->manner = SEND_ONCE;
}

static void copy_link(App *app) {
    const char *link = app->online.game.link;
    ttt_copy(app->effects.copy, sizeof app->effects.copy, link);
    app_notify(app, "%s",
               link_is_loopback(link) ? _("The link was copied. It works only on this computer")
                                      : _("The link was copied"));
}

static void update(App *app, Message message) {
    OnlineGame *game = &app->online.game;
    switch (message.kind) {
    case MSG_PLACE: place(app, message.value); break;
    case MSG_SUBMIT:
    case MSG_JOIN:
        if (!app->online.busy) online_pursue(app, INTENT_JOIN);
        break;
    case MSG_PLAY_AS:
        app->online.playing_as = game->server_state.players[message.value].id;
        online_game_drop_move(app); /* which also makes this seat the table's own */
        break;
    case MSG_ASK_IF_SURE:
        game->confirming = true;
        game->doubted = (GameAction)message.value;
        break;
    case MSG_NOT_SURE: game->confirming = false; break;
    case MSG_ESCAPE:
        if (!game->confirming && !game->reacting) navigation_back(app);
        game->confirming = game->reacting = false;
        break;
    case MSG_ACT: act(app, (GameAction)message.value, NULL); break;
    case MSG_TAKE_BACK: ask_to_take_back(app); break;
    case MSG_ANSWER_TAKE_BACK: answer_take_back(app, message.value); break;
    case MSG_REMATCH: online_ask_for_rematch(app, &game->server_state); break;
    case MSG_ANSWER_DRAW: act(app, ACTION_DRAW, json_pack("{s:b}", "accept", message.value)); break;
    case MSG_SHOW_REACTIONS: game->reacting = message.value; break;
    case MSG_REACT: react(app, message.value); break;
    case MSG_MUTE_REACTIONS: app->settings.reactions_muted = !app->settings.reactions_muted; break;
    case MSG_COPY_LINK: copy_link(app); break;
    default: break;
    }
}

static const ttt_table *table_of(const App *app) {
    return app->online.game.known ? &app->online.game.table : NULL;
}

static const Shortcut KEYS[] = {{KEY_ESCAPE, HELD_NONE, {MSG_ESCAPE, 0}}, {0}};

const GameSource REMOTE_GAME = {table_of, describe_remote, update, KEYS};
