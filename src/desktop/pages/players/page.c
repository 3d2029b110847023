#include "desktop/pages/players/page.h"

#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/app/navigation.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { MSG_EVERYONE = MSG_OF_PAGE };

static void ask(App *app, void *state) {
    (void)state;
    list_ask(app, LIST_PLAYERS);
}

static void add_players(Screen *screen, const App *app, Box list, int selected) {
    for (int row = 0; app->list.loaded && row < app->list.listing.count; row++) {
        Box box = list_row(list, row, LIST_ROWS, 48);
        const char *name = stored_name(screen, app, &app->list.listing.players[row]);
        add_row(screen, box, row, name, row == selected);
        add_name(screen, "", box_inset(box, 16, 4), name, HEADING);
    }
    add_if_empty(screen, app, list,
                 _("Players appear here once they have played. Names are given under Play."));
}

static void pick(App *app, StoredPlayer player) {
    navigation_back(app);
    navigation_deliver(app, (Arrival){.chosen = &player});
}

static void update_picking(App *app, void *state, Message message) {
    (void)state;
    if (message.kind == MSG_SELECT)
        pick(app, app->list.listing.players[message.value]);
    else if (message.kind == MSG_EVERYONE)
        pick(app, (StoredPlayer){0});
    else
        list_update(app, message);
}

static void build_picking(Screen *screen, const App *app, const void *state) {
    (void)state;
    Box area = add_page_header(screen, _("Choose a player"));
    Tools tools = take_tools(screen, &area, 2 * WHOLE_TOOL);
    if (app->place.page == PAGE_PICK_PLAYER && app->list.listing.count > 0)
        add_paragraph(screen, "advice", box_inset(box_cut_bottom(&area, 2 * LINE_HEIGHT), 4, 0),
                      _("Players appear here once they have played. Names are given under Play."))
            ->look = CAPTION;
    add_players(screen, app, area, -1);
    if (app->place.page == PAGE_PICK_FILTER)
        add_button(screen, "everyone", next_tool(&tools, WHOLE_TOOL), _("All players"), TONE_STRONG,
                   (Message){MSG_EVERYONE, 0});
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}

const PageType PICK_PLAYER_PAGE = {.ask = ask, .update = update_picking, .build = build_picking};

static Subject subject(const App *app, const void *state) {
    (void)state;
    const StoredPlayer *players = app->list.listing.players;
    return (Subject){.player = list_has_selection(app) ? &players[app->place.selected] : NULL};
}

static void offer_name(const App *app, Players *players) {
    const StoredPlayer *player = subject(app, players).player;
    if (!player) return;
    field_set(&players->name, store_stand_in_seat(player->name) == TTT_NO_SEAT ? player->name : "");
}

static void rename_player(App *app, const Players *players) {
    char name[TTT_NAME_SIZE];
    if (app_refused(app, ttt_name_clean(players->name.text, name))) return;
    if (!name[0]) {
        app_notify(app, "%s", _("Type a name first"));
    } else if (list_has_selection(app)) {
        DiskTask *task = app_disk_task(app, DISK_RENAME_PLAYER);
        task->player = app->list.listing.players[app->place.selected];
        ttt_copy(task->text, sizeof task->text, name);
    }
}

static void update(App *app, void *state, Message message) {
    list_update(app, message);
    if (message.kind == MSG_SELECT) offer_name(app, state);
    if (message.kind == MSG_SUBMIT) rename_player(app, state);
}

static void receive(App *app, void *state, Arrival arrival) {
    if (!arrival.disk || !arrival.disk->done || app->place.page != PAGE_PLAYERS) return;
    if (arrival.disk->task.kind == DISK_LIST) offer_name(app, state);
    if (arrival.disk->task.kind == DISK_RENAME_PLAYER) navigation_refresh(app);
}

static void build(Screen *screen, const App *app, const void *state) {
    const Players *players = state;
    Box area = add_page_header(screen, _("Players"));
    Tools tools = take_tools(screen, &area, 3 * WHOLE_TOOL);
    add_players(screen, app, area, app->place.selected);
    if (!list_has_selection(app)) return;
    add_field(screen, "name", next_tool(&tools, WHOLE_TOOL), &players->name, _("New name"), 0);
    add_button(screen, "rename", next_tool(&tools, HALF_TOOL), _("Rename"), TONE_STRONG,
               (Message){MSG_SUBMIT, 0});
    add_button(screen, "delete", next_tool(&tools, HALF_TOOL), _("Delete…"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_DELETE_PLAYER});
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}

static Field *field(App *app, void *state, int index) {
    (void)app, (void)index;
    return &((Players *)state)->name;
}

const PageType PLAYERS_PAGE = {.ask = ask,
                               .update = update,
                               .build = build,
                               .receive = receive,
                               .field = field,
                               .subject = subject};
