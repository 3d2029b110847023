#include "desktop/pages/game/page.h"

#include "desktop/app/local_game.h"
#include "desktop/app/preferences.h"
#include "desktop/online/session.h"
#include "desktop/pages/game/layout.h"
#include "desktop/pages/game/local.h"
#include "desktop/pages/game/remote.h"
#include "desktop/widgets/board_keys.h"
#include "desktop/widgets/names.h"

static const GameSource *source_of(const App *app) {
    return app->place.page == PAGE_PLAY ? &LOCAL_GAME : &REMOTE_GAME;
}

static void update(App *app, void *state, Message message) {
    (void)state;
    source_of(app)->update(app, message);
}

static Mood mood_of(const ttt_table *table) {
    const ttt_match *match = &table->match;
    int winner = ttt_match_winner(match);
    if (!ttt_match_has_result(match)) return MOOD_NONE;
    if (winner == TTT_NO_SEAT) return MOOD_DRAW;
    return ttt_table_own_seat(table) == 1 - winner ? MOOD_LOSS : MOOD_WIN;
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    const ttt_table *table = source_of(app)->table(app);
    GameView view = {.starts_at = TTT_NEVER};
    if (table) {
        screen->black_seat = black_seat_of(table);
        view.board = (BoardView){.table = table,
                                 .position = table->match.position,
                                 .placing = MSG_PLACE,
                                 .coordinates = preferences_show_coordinates(
                                     &app->settings, table->match.position.board),
                                 .pointed = app->pointed_cell,
                                 .suggested = TTT_NO_CELL,
                                 .mood = mood_of(table)};
    }
    source_of(app)->describe(&view, screen, app);
    add_game(screen, app, &view);
}

static Message keys(const App *app, Key key) {
    const ttt_table *table = source_of(app)->table(app);
    int cell = table && !key.ctrl
                   ? cell_for_key(&table->match.position, app->settings.rows_from_bottom, key.code)
                   : TTT_NO_CELL;
    return cell == TTT_NO_CELL ? key_find(source_of(app)->keys, key) : (Message){MSG_PLACE, cell};
}

static Subject subject(const App *app, const void *state) {
    (void)state;
    return (Subject){.game = source_of(app)->table(app)};
}

/* The computer here thinks and moves only while its game is in sight. */
static Job job(const App *app, const void *state) {
    (void)state;
    return source_of(app) == &LOCAL_GAME ? local_game_job(app) : (Job){0};
}

static void receive(App *app, void *state, Arrival arrival) {
    (void)state;
    if (arrival.answer) local_game_take_answer(app, arrival.answer);
}

static ttt_time next_wake(const App *app, const void *state) {
    (void)state;
    return source_of(app) == &LOCAL_GAME ? local_game_reply_due(app) : TTT_NEVER;
}

const PageType GAME_PAGE = {.leave = online_leave_page,
                            .update = update,
                            .build = build,
                            .receive = receive,
                            .next_wake = next_wake,
                            .keys = keys,
                            .field = online_field,
                            .job = job,
                            .subject = subject,
                            .own_frame = true,
                            .has_records = true};
