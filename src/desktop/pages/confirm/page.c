#include "desktop/pages/confirm/page.h"

#include <math.h>

#include "desktop/app/navigation.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { MSG_CONFIRM = MSG_OF_PAGE };

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app;
    Deletion *deletion = state;
    if (page == PAGE_DELETE_HISTORY)
        *deletion = (Deletion){.kind = DISK_DELETE_HISTORY};
    else if (page == PAGE_DELETE_GAME && subject.game)
        *deletion =
            (Deletion){.kind = DISK_DELETE_GAME, .game = *subject.game, .in_play = subject.in_play};
    else if (page == PAGE_DELETE_PLAYER && subject.player)
        *deletion = (Deletion){.kind = DISK_DELETE_PLAYER, .player = *subject.player};
    else
        return false;
    return true;
}

static void update(App *app, void *state, Message message) {
    const Deletion *deletion = state;
    if (message.kind != MSG_CONFIRM) return;
    DiskTask *task = app_disk_task(app, deletion->kind);
    task->table = deletion->game;
    task->in_play = deletion->in_play;
    task->player = deletion->player;
    navigation_back(app);
}

static const char *deletion_text(Screen *screen, const App *app, const Deletion *deletion) {
    if (deletion->kind == DISK_DELETE_GAME)
        return screen_format(
            screen,
            _("The game of %s will be deleted, along with any result that it has in the rankings."),
            game_title(screen, &deletion->game));
    if (deletion->kind == DISK_DELETE_PLAYER)
        return screen_format(screen,
                             _("%s will be deleted from the players and the rankings, with their "
                               "progress under Learn. Their games "
                               "stay, without their name; imported records stay as they were."),
                             stored_name(screen, app, &deletion->player));
    return _("Every game, player and ranking will be deleted, with the game in play and all "
             "progress under Learn. Your settings "
             "stay.");
}

static void build(Screen *screen, const App *app, const void *state) {
    Box area = content_area(screen);
    Box card = box_centred(area, fmin(area.w, 460), 236);
    card = add_panel(screen, card, 24, 22);
    add_text(screen, "title", box_take_row(&card, 30, GAP), _("Delete for good?"), TITLE);
    Box buttons = box_cut_bottom(&card, BUTTON_HEIGHT);
    add_paragraph(screen, "question", card, deletion_text(screen, app, state));
    add_button(screen, "back", box_column(buttons, 0, 2, GAP), _("Cancel"), TONE_SUNKEN,
               (Message){MSG_BACK, 0});
    add_button(screen, "confirm", box_column(buttons, 1, 2, GAP), _("Delete"), TONE_RED,
               (Message){MSG_CONFIRM, 0});
    screen->home = "back";
}

const PageType CONFIRM_PAGE = {.enter = enter, .update = update, .build = build, .own_frame = true};
