#include "desktop/online/actions.h"

#include "core/format.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "os/i18n.h"

bool online_is_my_turn(const Online *online) {
    const OnlineGame *game = &online->game;
    return game->known && online->watched.purpose == FOR_EVENTS &&
           game->pending.cell == TTT_NO_CELL &&
           (online_may(online, ACTION_MOVE) || online_may(online, ACTION_READY));
}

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
