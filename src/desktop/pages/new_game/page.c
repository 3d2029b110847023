#include "desktop/pages/new_game/page.h"

#include "desktop/app/climb.h"
#include "desktop/app/learner.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/session.h"
#include "desktop/pages/new_game/view.h"

/* The first launch seats two people unasked. Until they choose more, they most likely come here for
 * the computer. */
static bool is_as_launched(const ttt_table *table) {
    return ttt_board_equal(table->match.position.board, ttt_board_classic()) && !table->first_to &&
           !table->seats[0].name[0] && !table->seats[1].name[0];
}

/* The computer is the one that is being played at this game, until it has been beaten. Otherwise it
 * is the next on the ladder. */
static void suggest_level(const App *app, NewGame *form) {
    const ttt_table *table = &app->table;
    const ttt_standing *standing = climb_standing(app);
    int seat = ttt_computer_seat(form->setup.seats);
    if (form->level_chosen || new_game_opponent(form) != OPPONENT_COMPUTER) return;
    if (table->seats[seat].computer && ttt_match_winner(&table->match) != 1 - seat &&
        ttt_board_equal(table->match.start.board, form->setup.board))
        form->setup.seats[seat].level = table->seats[seat].level;
    else if (standing && ttt_board_equal(standing->board, form->setup.board))
        form->setup.seats[seat].level = ttt_level_to_climb(standing);
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)page;
    new_game_open(state, &app->table);
    if (subject.against_computer || is_as_launched(&app->table))
        new_game_update(state, (Message){MSG_PICK_OPPONENT, OPPONENT_COMPUTER});
    suggest_level(app, state);
    return true;
}

static void start_here(App *app, const NewGame *form) {
    ttt_setup setup;
    if (app_refused(app, new_game_setup(form, &setup))) return;
    bool series = form->series && new_game_opponent(form) == OPPONENT_HERE;
    app->table.match.mode = form->mode;
    if (!ttt_name_equal(ttt_table_person(&app->table), setup.seats[new_game_host(form)].name))
        learner_choose(app, 0);
    ttt_table_new_game(&app->table, &setup, app->now);
    if (series) {
        app->table.earlier = (ttt_tally){0};
        ttt_table_play_series(&app->table, wins_needed(SERIES_BEST_OF[form->series]));
    }
    local_game_show(app);
    local_game_count_down(app);
}

static void go_online(App *app, const NewGame *form) {
    Online *online = &app->online;
    const char *name = form->names[new_game_host(form)].text;
    if (*name) field_set(&online->name, name);
    online->board = form->setup.board;
    online->opening = new_game_opening(form);
    online->series = form->series;
    online->seconds = form->mode == TTT_COMPETITIVE ? form->setup.move_ms / 1000 : 0;
    navigation_close_all(app);
    navigation_open(app, PAGE_ONLINE);
}

static void update(App *app, void *state, Message message) {
    NewGame *form = state;
    switch (message.kind) {
    case MSG_SUBMIT:
        (form->by_link ? go_online : start_here)(app, form);
        if (form->by_link) online_host(app);
        break;
    case MSG_USE_SERVER: go_online(app, form); break;
    case MSG_SHOW_RATING:
        app->list.board = form->setup.board;
        navigation_open_about(app, PAGE_RECORD, (Subject){.player = &app->climb.standing.player});
        break;
    case MSG_CHOOSE_PLAYER:
        form->choosing_for = message.value;
        navigation_open(app, PAGE_PICK_PLAYER);
        break;
    default: new_game_update(form, message); suggest_level(app, form);
    }
}

static void receive(App *app, void *state, Arrival arrival) {
    NewGame *form = state;
    if (app->place.page == PAGE_NEW_GAME) suggest_level(app, form);
    if (!arrival.chosen) return;
    const char *name = arrival.chosen->name;
    field_set(&form->names[form->choosing_for],
              store_stand_in_seat(name) == TTT_NO_SEAT ? name : "");
}

static Field *field(App *app, void *state, int seat) {
    (void)app;
    return &((NewGame *)state)->names[seat];
}

static Subject subject(const App *app, const void *state) {
    (void)app;
    const NewGame *form = state;
    return (Subject){.setup = &form->setup, .person = form->names[new_game_host(form)].text};
}

const PageType NEW_GAME_PAGE = {.enter = enter,
                                .update = update,
                                .build = build_new_game,
                                .receive = receive,
                                .field = field,
                                .subject = subject};
