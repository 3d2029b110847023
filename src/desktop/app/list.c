#include "desktop/app/list.h"

#include "desktop/app/navigation.h"

DiskTask *list_ask(App *app, ListKind kind) {
    DiskTask *task = app_disk_task(app, DISK_LIST);
    task->query = (Query){.kind = kind,
                          .serial = app->list.serial,
                          .filter = {.board = app->list.board},
                          .skip = app->place.page_index * LIST_ROWS};
    return task;
}

bool list_has_selection(const App *app) {
    return app->list.loaded && app->place.selected < app->list.listing.count;
}

void list_restart(App *app) {
    app->place.page_index = app->place.selected = 0;
    navigation_refresh(app);
}

bool list_can_turn(const App *app, int step) {
    return app->list.loaded && (step > 0 ? app->list.listing.more : app->place.page_index > 0);
}

static void turn(App *app, int step) {
    if (step == 0 || !list_can_turn(app, step)) return;
    app->place.page_index += step;
    app->place.selected = 0;
    navigation_refresh(app);
}

void list_receive(App *app, uint32_t serial, const Listing *listing) {
    PageState *place = &app->place;
    if (serial != app->list.serial) return;
    app->list.listing = *listing;
    app->list.loaded = true;
    place->selected = ttt_clamp(place->selected, 0, ttt_max(listing->count - 1, 0));
    if (listing->count > 0 || place->page_index == 0) return;
    /* The list has shrunk, and is not to be called empty while the page before is on its way. */
    turn(app, -1);
    app->list.loaded = false;
}

/* The choices are no board, then each board that has games. */
static void step_board(App *app, int step) {
    List *list = &app->list;
    const Listing *listing = &list->listing;
    int choice = listing->board_count;
    while (choice > 0 && !ttt_board_equal(listing->boards[choice - 1], list->board)) choice--;
    choice = ttt_wrap(choice + step, listing->board_count + 1);
    list->board = choice > 0 ? listing->boards[choice - 1] : (ttt_board){0};
    for (int i = 0; i < app->depth; i++) app->back_stack[i].page_index = 0;
    list_restart(app);
}

void list_update(App *app, Message message) {
    switch (message.kind) {
    case MSG_SELECT: app->place.selected = message.value; break;
    case MSG_TURN: turn(app, message.value); break;
    case MSG_STEP_BOARD: step_board(app, message.value); break;
    default: break;
    }
}
