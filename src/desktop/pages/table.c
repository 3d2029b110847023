#include "desktop/pages/table.h"

#include <string.h>

#include "desktop/pages/account/page.h"
#include "desktop/pages/connect/page.h"
#include "desktop/pages/game/page.h"
#include "desktop/pages/settings/page.h"
#include "desktop/widgets/page_frame.h"

void pages_start(PageRow rows[PAGE_COUNT], PageStates *states) {
    const PageRow table[PAGE_COUNT] = {
        [PAGE_PLAY] = {"play", &GAME_PAGE, NULL},
        [PAGE_ONLINE_GAME] = {"online-game", &GAME_PAGE, NULL},
        [PAGE_NEW_GAME] = {"new-game", &NEW_GAME_PAGE, &states->new_game},
        [PAGE_REVIEW] = {"review", &REVIEW_PAGE, &states->review},
        [PAGE_SET_UP] = {"set-up", &SET_UP_PAGE, &states->set_up},
        [PAGE_LEARN] = {"learn", &LEARN_PAGE, &states->learn},
        [PAGE_PUZZLE] = {"puzzle", &PUZZLE_PAGE, &states->puzzle},
        [PAGE_LESSON] = {"lesson", &PUZZLE_PAGE, &states->puzzle},
        [PAGE_HELP] = {"help", &HELP_PAGE, &states->help},
        [PAGE_SETTINGS] = {"settings", &SETTINGS_PAGE, NULL},
        [PAGE_GAMES] = {"games", &HISTORY_PAGE, &states->history},
        [PAGE_PLAYERS] = {"players", &PLAYERS_PAGE, &states->players},
        [PAGE_PICK_PLAYER] = {"pick-player", &PICK_PLAYER_PAGE, NULL},
        [PAGE_PICK_FILTER] = {"pick-player", &PICK_PLAYER_PAGE, NULL},
        [PAGE_RANKINGS] = {"rankings", &RANKINGS_PAGE, NULL},
        [PAGE_RECORD] = {"record", &RECORD_PAGE, &states->record},
        [PAGE_OPEN_FILE] = {"open", &FILES_PAGE, &states->files},
        [PAGE_SAVE_FILE] = {"save", &FILES_PAGE, &states->files},
        [PAGE_DELETE_GAME] = {"confirm", &CONFIRM_PAGE, &states->deletion},
        [PAGE_DELETE_PLAYER] = {"confirm", &CONFIRM_PAGE, &states->deletion},
        [PAGE_DELETE_HISTORY] = {"confirm", &CONFIRM_PAGE, &states->deletion},
        [PAGE_ONLINE] = {"online", &CONNECT_PAGE, NULL},
        [PAGE_LOBBY] = {"lobby", &LOBBY_PAGE, &states->lobby},
        [PAGE_ACCOUNT] = {"account", &ACCOUNT_PAGE, NULL},
        [PAGE_ONLINE_RANKINGS] = {"online-rankings", &ONLINE_RANKINGS_PAGE,
                                  &states->online_rankings},
    };
    memset(states, 0, sizeof *states);
    memcpy(rows, table, sizeof table);
}

/* It stays at the foot of the window, however the page is scrolled. */
static void add_notice(Screen *screen, const char *text) {
    Box area = content_area(screen);
    area.h = screen->window.h / screen->scale - GAP;
    screen_add(screen, WIDGET_NOTICE, "notice", box_cut_bottom(&area, 130), text);
}

void build_screen(Screen *screen, const App *app, Size window, int offset) {
    const PageRow *row = app_page(app);
    screen_begin(screen, row->name, window, TEXT_PERCENTS[app->settings.text_size]);
    screen->rows_from_bottom = app->settings.rows_from_bottom;
    screen->stones = PALETTES[app->settings.theme].material == MATERIAL_WOOD;
    row->type->build(screen, app, row->state);
    if (!row->type->own_frame) add_header_navigation(screen, app);
    for (int i = 0; app->settings.reduced_motion && i < screen->count; i++)
        screen->widgets[i].motion = (Motion){0};
    scroll_apply(screen, offset, MSG_SCROLL_TO);
    if (app->notice.text[0] && !screen_find(screen, "notice")) add_notice(screen, app->notice.text);
}
