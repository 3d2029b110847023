#include "desktop/pages/history/page.h"

#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/app/local_game.h"
#include "desktop/pages/history/view.h"

static void ask(App *app, void *state) {
    const History *history = state;
    int index = app->place.page_index;
    Query *query = &list_ask(app, LIST_GAMES)->query;
    query->filter.player = history->player.id;
    query->before = index ? history->starts[index % REMEMBERED_PAGES] : 0;
}

static void turn(App *app, History *history, int step) {
    Listing *listing = &app->list.listing;
    int next = app->place.page_index + step;
    if (!list_can_turn(app, step)) return;
    if (step > 0) {
        history->starts[next % REMEMBERED_PAGES] = listing->games[GAME_ROWS - 1].table.origin.id;
        history->furthest = next == 1 ? 1 : ttt_max(history->furthest, next);
    }
    if (history->furthest - next >= REMEMBERED_PAGES)
        list_restart(app); /* the ring has forgotten where that pageful starts */
    else
        list_update(app, (Message){MSG_TURN, step});
    listing->more = false; /* a further turn must start from the next pageful's last game */
}

static void continue_game(App *app) {
    const StoredGame *game = &app->list.listing.games[app->place.selected];
    if (!game->in_play) ttt_table_take_up(&app->table, &game->table, app->now);
    local_game_show(app);
}

static void update(App *app, void *state, Message message) {
    if (message.kind == MSG_CONTINUE)
        continue_game(app);
    else if (message.kind == MSG_TURN && message.value != 0)
        turn(app, state, message.value);
    else
        list_update(app, message);
}

/* The filter follows its player's new name, and goes with them. */
static void follow_task(StoredPlayer *filter, const DiskTask *task) {
    bool theirs = task->player.id == filter->id;
    if (task->kind == DISK_RENAME_PLAYER && theirs)
        ttt_copy(filter->name, sizeof filter->name, task->text);
    if (task->kind == DISK_DELETE_HISTORY || (task->kind == DISK_DELETE_PLAYER && theirs))
        *filter = (StoredPlayer){0};
}

static void receive(App *app, void *state, Arrival arrival) {
    History *history = state;
    if (arrival.disk && arrival.disk->done) follow_task(&history->player, &arrival.disk->task);
    if (!arrival.chosen) return;
    history->player = *arrival.chosen;
    list_restart(app);
}

static Message keys(const App *app, Key key) {
    static const Shortcut KEYS[] = {{KEY_DELETE, HELD_NONE, {MSG_OPEN, PAGE_DELETE_GAME}}, {0}};
    (void)app;
    return key_find(KEYS, key);
}

static Subject subject(const App *app, const void *state) {
    (void)state;
    if (!list_has_selection(app)) return (Subject){0};
    const StoredGame *game = &app->list.listing.games[app->place.selected];
    return (Subject){.game = &game->table, .in_play = game->in_play};
}

const PageType HISTORY_PAGE = {.ask = ask,
                               .update = update,
                               .build = build_history,
                               .receive = receive,
                               .keys = keys,
                               .subject = subject,
                               .has_records = true};
