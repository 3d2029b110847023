#include "desktop/online/clock.h"

#include "desktop/app/feedback.h"
#include "desktop/online/request.h"
#include "desktop/online/seat.h"

static bool is_looking(const App *app) {
    return app->place.page == PAGE_ONLINE_GAME && app->online.game.known && !app->hidden;
}

int online_clock_countdown(const App *app) {
    return feedback_countdown(app->online.game.server_state.starts_at, app->now);
}

bool online_clock_must_be_left(const App *app) {
    const OnlineGame *game = &app->online.game;
    return game->known && !is_looking(app) &&
           online_my_seat(&app->online, &game->server_state) != TTT_NO_SEAT &&
           (remote_game_waits(&game->server_state) || online_clock_countdown(app) > 0);
}

/* It is sent only once, since a repeat might arrive after the player has left. */
static void say_ready(App *app) {
    const RemoteGame *told = &app->online.game.server_state;
    int seat = online_my_seat(&app->online, told);
    if (remote_game_allows(told, seat, ACTION_READY))
        online_act(app, FOR_READY, told, seat, ACTION_READY, NULL)->manner = SEND_ONCE;
}

void online_clock_pass_time(App *app, ttt_time before) {
    OnlineGame *game = &app->online.game;
    bool ready_is_due = app->now >= game->ready_at;
    if (ready_is_due) game->ready_at = TTT_NEVER;
    if (!is_looking(app)) return;
    if (ready_is_due) say_ready(app);
    if (online_clock_countdown(app) < feedback_countdown(game->server_state.starts_at, before))
        app_play_sound(app, SOUND_TICK);
    else if (game->pending.cell == TTT_NO_CELL && online_may(&app->online, ACTION_MOVE))
        feedback_warning_ticks(app, &game->table.match, before);
}

ttt_time online_clock_next_wake(const App *app) {
    const OnlineGame *game = &app->online.game;
    int seconds = online_clock_countdown(app);
    ttt_time second = seconds > 0 ? game->server_state.starts_at - 1000 * (seconds - 1) : TTT_NEVER;
    if (!is_looking(app)) return second;
    return ttt_sooner(ttt_sooner(second, game->ready_at),
                      feedback_next_clock_step(&game->table.match, app->now));
}
