/* The list of players: to pick one, or to rename and delete them. */
#include "desktop/app/list.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/lists.h"
#include "os/i18n.h"

static void add_players(Screen *screen, const App *app, Box list) {
    const Browser *browser = &app->browser;
    for (int row = 0; browser->loaded && row < browser->listing.count; row++) {
        Box box = list_row(list, row, LIST_ROWS, 48);
        const char *name = browser->listing.players[row].name;
        add_row(screen, box, row, name,
                app->place.page == PAGE_PLAYERS && row == app->place.selected);
        add_name(screen, "", box_inset(box, 16, 4), name, HEADING);
    }
    add_if_empty(screen, app, list,
                 _("Players appear here once they have played. Names are given under New game."));
}

void build_pick_player_screen(Screen *screen, const App *app) {
    Box area = add_page_header(screen, _("Choose a player"));
    Box tools = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    add_players(screen, app, area);
    if (app->browser.choosing_for == TTT_NO_SEAT)
        add_button(screen, "everyone", box_column(tools, 0, 3, GAP), _("All players"), TONE_STRONG,
                   (Message){MSG_EVERYONE, 0});
    add_pager(screen, app, box_column(tools, 2, 3, GAP));
}

void build_players_screen(Screen *screen, const App *app) {
    Box area = add_page_header(screen, _("Players"));
    Box tools = box_cut_bottom(&area, 2 * TOOL_HEIGHT + 8);
    box_cut_bottom(&area, GAP);
    add_players(screen, app, area);
    if (!browse_has_selection(app)) return;
    Box edit = box_row(tools, 0, 2, 8), bottom = box_row(tools, 1, 2, 8);
    Box rename = box_column(edit, 2, 3, GAP);
    box_cut_right(&edit, rename.w + GAP);
    add_field(screen, "name", edit, &app->browser.field, _("New name"), FIELD_BROWSER);
    add_button(screen, "rename", rename, _("Rename"), TONE_STRONG, (Message){MSG_SUBMIT, 0});
    add_button(screen, "delete", box_column(bottom, 0, 3, GAP), _("Delete…"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_CONFIRM});
    add_pager(screen, app, box_column(bottom, 2, 3, GAP));
}
