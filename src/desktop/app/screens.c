#include "desktop/app/screens.h"

#include "desktop/app/parts.h"

static const struct {
    const char *name;
    void (*build)(Screen *screen, const App *app);
} PAGES[PAGE_COUNT] = {
    [PAGE_PLAY] = {"play", build_play_screen},
    [PAGE_HELP] = {"help", build_help_screen},
    [PAGE_NEW_GAME] = {"new-game", build_new_game_screen},
    [PAGE_REVIEW] = {"review", build_review_screen},
};

static void add_notice(Screen *screen, const char *text) {
    Box area = content_area(screen);
    box_cut_bottom(&area, is_narrow(screen) ? 9 : 16);
    screen_add(screen, WIDGET_NOTICE, "notice", box_cut_bottom(&area, 96), text)->look.size =
        TEXT_BODY;
}

void build_screen(Screen *screen, const App *app, Size window) {
    screen_begin(screen, PAGES[app->page].name, window);
    PAGES[app->page].build(screen, app);
    if (app->notice.text[0]) add_notice(screen, app->notice.text);
}
