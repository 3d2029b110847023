#include "desktop/app/list.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/game.h"
#include "desktop/online/lobby.h"
#include "os/date.h"
#include "os/i18n.h"

bool browse_has_selection(const App *app) {
    return app->browser.loaded && app->place.selected < app->browser.listing.count;
}

void browse_ask(App *app) {
    Browser *browser = &app->browser;
    PageState place = app->place;
    browser->serial++;
    if (place.page >= PAGE_LOBBY) online_lobby_ask(app);
    if (place.page < PAGE_GAMES || place.page >= PAGE_LOBBY) return;
    DiskTask *task = app_disk_task(app, DISK_LIST);
    const StoredPlayer *player = place.page == PAGE_RECORD ? &browser->subject : &browser->player;
    task->query =
        (Query){place.page,
                browser->serial,
                {.player = player->id, .board = browser->board},
                place.page_index * LIST_ROWS,
                place.page_index ? browser->game_starts[place.page_index % REMEMBERED_TURNS] : 0};
    ttt_copy(task->text, sizeof task->text, browser->folder);
}

static void ask_from_the_top(App *app) {
    app->place.page_index = app->place.selected = 0;
    browse_ask(app);
}

static int most_played(const LevelRecord records[OPPONENT_KINDS]) {
    int most = 0;
    for (int i = 1; i < OPPONENT_KINDS; i++)
        if (records[i].recent_count > records[most].recent_count) most = i;
    return most;
}

static void turn(App *app, int step) {
    Browser *browser = &app->browser;
    PageState *place = &app->place;
    if (!browser->loaded || (step > 0 ? !browser->listing.more : place->page_index == 0)) return;
    place->page_index += step;
    place->selected = 0;
    if (place->page == PAGE_GAMES && step > 0) {
        browser->game_starts[place->page_index % REMEMBERED_TURNS] =
            browser->listing.games[GAME_ROWS - 1].table.origin.id;
        browser->furthest =
            place->page_index == 1 ? 1 : ttt_max(browser->furthest, place->page_index);
        browser->listing.more =
            false; /* the next turn must start from the next pageful's last game */
    } else if (place->page == PAGE_GAMES &&
               browser->furthest - place->page_index >= REMEMBERED_TURNS) {
        place->page_index = 0; /* the ring has forgotten where this pageful starts */
    }
    browse_ask(app);
}

/* The list has shrunk, and is not to be called empty while the page before is on its way. */
static void turn_back_from_the_end(App *app) {
    if (app->place.page_index == 0) return;
    turn(app, -1);
    app->browser.loaded = false;
}

void browse_receive(App *app, uint32_t serial, const Listing *listing) {
    Browser *browser = &app->browser;
    PageState *place = &app->place;
    if (serial != browser->serial) return;
    browser->listing = *listing;
    browser->loaded = true;
    place->selected = ttt_clamp(place->selected, 0, ttt_max(listing->count - 1, 0));
    if (listing->count == 0)
        turn_back_from_the_end(app);
    else if (place->page == PAGE_PLAYERS)
        field_set(&browser->field, listing->players[place->selected].name);
    else if (place->page == PAGE_RECORD && listing->records[place->selected].recent_count == 0)
        place->selected = most_played(listing->records);
}

static bool prepare_to_save(App *app) {
    const ttt_table *game = navigation_game(app);
    if (!game) return false;
    char name[TTT_NAME_SIZE];
    app->browser.game.table = *game;
    field_set(&app->browser.field,
              ttt_format(name, sizeof name, _("game-%s"), os_stamp_text().text));
    app->browser.field.selected = true;
    return true;
}

static bool prepare_to_delete(App *app) {
    Browser *browser = &app->browser;
    PageState place = app->place;
    browser->deleting = place.page == PAGE_GAMES     ? DISK_DELETE_GAME
                        : place.page == PAGE_PLAYERS ? DISK_DELETE_PLAYER
                                                     : DISK_DELETE_HISTORY;
    if (browser->deleting == DISK_DELETE_HISTORY) return true;
    if (!browse_has_selection(app)) return false;
    if (place.page == PAGE_GAMES)
        browser->game = browser->listing.games[place.selected];
    else
        browser->subject = browser->listing.players[place.selected];
    return true;
}

bool browse_prepare(App *app, Page page) {
    if (!app->browser.folder[0]) os_home_folder(app->browser.folder);
    if (page == PAGE_SAVE_FILE) return prepare_to_save(app);
    return page != PAGE_CONFIRM || prepare_to_delete(app);
}

static void pick_player(App *app, const StoredPlayer *player) {
    Browser *browser = &app->browser;
    if (browser->choosing_for == TTT_NO_SEAT) {
        browser->player = *player;
        app->back_stack[app->depth - 1] = (PageState){.page = PAGE_GAMES};
    } else {
        field_set(&app->new_game.names[browser->choosing_for], player->name);
    }
    navigation_back(app);
}

static void pick_entry(App *app, const FolderEntry *entry) {
    Browser *browser = &app->browser;
    if (entry->is_folder) {
        os_path_join(browser->folder, browser->folder, entry->name);
        browser->loaded = false;
        ask_from_the_top(app);
    } else {
        os_path_join(app_disk_task(app, DISK_OPEN_FILE)->text, browser->folder, entry->name);
    }
}

static void select_row(App *app, int row) {
    Browser *browser = &app->browser;
    const Listing *listing = &browser->listing;
    app->place.selected = row;
    switch (app->place.page) {
    case PAGE_PLAYERS: field_set(&browser->field, listing->players[row].name); break;
    case PAGE_PICK_PLAYER: pick_player(app, &listing->players[row]); break;
    case PAGE_OPEN_FILE:
    case PAGE_SAVE_FILE: pick_entry(app, &listing->entries[row]); break;
    case PAGE_LOBBY: online_game_open(app, listing->remote_games[row].key); break;
    case PAGE_RANKINGS:
        browser->subject = listing->rankings[row].player;
        navigation_open(app, PAGE_RECORD);
        break;
    default: break;
    }
}

/* The choices are no board, then each board that has games. */
static void step_board(App *app, int step) {
    Browser *browser = &app->browser;
    const Listing *listing = &browser->listing;
    int choice = listing->board_count;
    while (choice > 0 && !ttt_board_equal(listing->boards[choice - 1], browser->board)) choice--;
    choice = ttt_wrap(choice + step, listing->board_count + 1);
    browser->board = choice > 0 ? listing->boards[choice - 1] : (ttt_board){0};
    for (int i = 0; i < app->depth; i++) app->back_stack[i].page_index = 0;
    ask_from_the_top(app);
}

static void continue_game(App *app) {
    const StoredGame *game = &app->browser.listing.games[app->place.selected];
    if (!game->in_play) ttt_table_take_up(&app->table, &game->table, app->now);
    play_show_table(app);
}

static void copy_game(App *app) {
    const ttt_table *game = navigation_game(app);
    if (!game) return;
    record_write(game, app->effects.copy);
    app_notify(app, "%s", _("The game was copied as text"));
}

static void confirm(App *app) {
    DiskTask *task = app_disk_task(app, app->browser.deleting);
    task->table = app->browser.game.table;
    task->player = app->browser.subject;
    navigation_back(app);
}

void browse_update(App *app, Message message) {
    Browser *browser = &app->browser;
    switch (message.kind) {
    case MSG_SELECT: select_row(app, message.value); break;
    case MSG_TURN: turn(app, message.value); break;
    case MSG_STEP_BOARD: step_board(app, message.value); break;
    case MSG_EVERYONE: pick_player(app, &(StoredPlayer){0}); break;
    case MSG_CONTINUE: continue_game(app); break;
    case MSG_COPY: copy_game(app); break;
    case MSG_PASTE: app->effects.paste = true; break;
    case MSG_SAVE_AS_SGF: browser->as_sgf = message.value; break;
    case MSG_CONFIRM: confirm(app); break;
    case MSG_CHOOSE_PLAYER:
        browser->choosing_for = message.value;
        navigation_open(app, PAGE_PICK_PLAYER);
        break;
    case MSG_FOLDER_UP:
        browser->loaded = !os_path_up(browser->folder);
        ask_from_the_top(app);
        break;
    default: break;
    }
}

/* An ending that was typed counts for more than the format that was picked. */
static const char *ending_to_add(const Browser *browser, const char *typed) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, RECORD_SGF_EXTENSION, ".txt"};
    for (int i = 0; i < TTT_COUNT(ENDINGS); i++)
        if (ttt_is_word(typed, ENDINGS[i])) return "";
    bool sgf = browser->as_sgf && record_fits_sgf(&browser->game.table);
    return sgf ? RECORD_SGF_EXTENSION : RECORD_EXTENSION;
}

static void save_as(App *app, const char *name) {
    const Browser *browser = &app->browser;
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    if (os_path_name(name) != name) {
        app_notify(app, "%s", _("A file's name cannot hold a slash"));
        return;
    }
    if (ttt_is_word(ending, RECORD_SGF_EXTENSION) && !record_fits_sgf(&browser->game.table)) {
        app_notify(app, "%s", _("SGF cannot hold this game. Save it as .ttt"));
        return;
    }
    char file[TTT_NAME_SIZE + sizeof RECORD_EXTENSION + sizeof RECORD_SGF_EXTENSION];
    DiskTask *task = app_disk_task(app, DISK_SAVE_FILE);
    task->table = browser->game.table;
    os_path_join(task->text, browser->folder,
                 ttt_format(file, sizeof file, "%s%s", name, ending_to_add(browser, ending)));
}

void browse_submit(App *app) {
    char name[TTT_NAME_SIZE];
    if (app_refused(app, ttt_name_clean(app->browser.field.text, name))) return;
    if (!name[0]) {
        app_notify(app, "%s", _("Type a name first"));
    } else if (app->place.page == PAGE_SAVE_FILE) {
        save_as(app, name);
    } else if (browse_has_selection(app)) {
        DiskTask *task = app_disk_task(app, DISK_RENAME_PLAYER);
        task->player = app->browser.listing.players[app->place.selected];
        ttt_copy(task->text, sizeof task->text, name);
    }
}
