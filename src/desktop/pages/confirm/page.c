/* The question that comes before any deletion. */
#include <math.h>

#include "desktop/pages/table.h"
#include "desktop/widgets/lists.h"
#include "os/i18n.h"

static const char *deletion_text(Screen *screen, const Browser *browser) {
    if (browser->deleting == DISK_DELETE_GAME)
        return screen_format(
            screen,
            _("The game of %s will be deleted, along with any result that it has in the rankings."),
            game_title(screen, &browser->game.table));
    if (browser->deleting == DISK_DELETE_PLAYER)
        return screen_format(screen,
                             _("%s will be deleted from the players and the rankings. Their games "
                               "stay, without their name; imported records stay as they were."),
                             browser->subject.name);
    return _("Every game, player and ranking will be deleted, with the game in play. Your settings "
             "stay.");
}

void build_confirm_screen(Screen *screen, const App *app) {
    scroll_at_most(screen, 0);
    Box area = content_area(screen);
    Box card = box_centred(area, fmin(area.w, 460), 236);
    screen_add(screen, WIDGET_PANEL, "", card, "");
    card = box_inset(card, 24, 22);
    add_text(screen, "title", box_take_row(&card, 30, GAP), _("Delete for good?"), TITLE);
    Box buttons = box_cut_bottom(&card, BUTTON_HEIGHT);
    add_paragraph(screen, "question", card, deletion_text(screen, &app->browser));
    add_button(screen, "back", box_column(buttons, 0, 2, GAP), _("Cancel"), TONE_SUNKEN,
               (Message){MSG_BACK, 0});
    add_button(screen, "confirm", box_column(buttons, 1, 2, GAP), _("Delete"), TONE_RED,
               (Message){MSG_CONFIRM, 0});
    screen->home = "back";
}
