#include "desktop/pages/table.h"

#include "desktop/ui/scroll.h"
#include "desktop/widgets/widgets.h"

static const struct {
    const char *name;
    Builder *build;
} PAGES[PAGE_COUNT] = {
    [PAGE_PLAY] = {"play", build_play_screen},
    [PAGE_HELP] = {"help", build_help_screen},
    [PAGE_NEW_GAME] = {"new-game", build_new_game_screen},
    [PAGE_REVIEW] = {"review", build_review_screen},
    [PAGE_SETTINGS] = {"settings", build_settings_screen},
    [PAGE_CONFIRM] = {"confirm", build_confirm_screen},
    [PAGE_GAMES] = {"games", build_games_screen},
    [PAGE_PLAYERS] = {"players", build_players_screen},
    [PAGE_PICK_PLAYER] = {"pick-player", build_pick_player_screen},
    [PAGE_RANKINGS] = {"rankings", build_rankings_screen},
    [PAGE_RECORD] = {"record", build_record_screen},
    [PAGE_OPEN_FILE] = {"open", build_files_screen},
    [PAGE_SAVE_FILE] = {"save", build_files_screen},
    [PAGE_ONLINE] = {"online", build_online_screen},
    [PAGE_ONLINE_GAME] = {"online-game", build_online_game_screen},
    [PAGE_ACCOUNT] = {"account", build_account_screen},
    [PAGE_LOBBY] = {"lobby", build_lobby_screen},
    [PAGE_ONLINE_RANKINGS] = {"online-rankings", build_online_rankings_screen},
};

/* It stays at the foot of the window, however the page is scrolled. */
static void add_notice(Screen *screen, const char *text) {
    Box area = content_area(screen);
    area.h = screen->window.h / screen->scale;
    box_cut_bottom(&area, is_narrow(screen) ? 9 : 16);
    screen_add(screen, WIDGET_NOTICE, "notice", box_cut_bottom(&area, 130), text)->look.size =
        TEXT_BODY;
}

void build_screen(Screen *screen, const App *app, Size window, int offset) {
    screen_begin(screen, PAGES[app->place.page].name, window,
                 TEXT_PERCENTS[app->settings.text_size]);
    screen->rows_from_bottom = app->settings.rows_from_bottom;
    PAGES[app->place.page].build(screen, app);
    for (int i = 0; app->settings.reduced_motion && i < screen->count; i++)
        screen->widgets[i].motion = (Motion){0};
    scroll_apply(screen, offset, MSG_SCROLL_TO);
    if (app->notice.text[0] && !screen_find(screen, "notice")) add_notice(screen, app->notice.text);
}
