#include "desktop/pages/rankings/page.h"

#include "desktop/app/list.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/rankings/columns.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

static void ask(App *app, void *state) {
    (void)state;
    list_ask(app, LIST_RANKINGS);
}

static void update(App *app, void *state, Message message) {
    (void)state;
    list_update(app, message);
    if (message.kind == MSG_SELECT)
        navigation_open_about(
            app, PAGE_RECORD,
            (Subject){.player = &app->list.listing.rankings[message.value].player});
}

static void add_rating(Screen *screen, const char *id, Box *row, const char *text, Look look) {
    Box box = box_cut_right(row, is_narrow(screen) ? 62 : 96);
    box_cut_right(&box, 14);
    row->w += SMALL_GAP;
    add_text(screen, id, box, text, look)->look.align = ALIGN_RIGHT;
}

static void add_rankings(Screen *screen, const App *app, Box area) {
    const Listing *listing = &app->list.listing;
    Box titles = box_cut_top(&area, TITLES_HEIGHT);
    add_rating(screen, "", &titles, _("Rating"), CAPTION);
    add_titles(screen, titles, _("Player"), _("Score"));
    Box notes = box_cut_bottom(&area, 24);
    for (int row = 0; row < listing->count; row++) {
        Results results = listing->rankings[row].results;
        Box box = list_row(area, row, LIST_ROWS, 52);
        const char *name = stored_name(screen, app, &listing->rankings[row].player);
        add_row(screen, box, row, name, false)->tip = _("Choose a player to see their record");
        int rating = listing->rankings[row].rating;
        add_rating(screen, screen_format(screen, "row.%d.rating", row), &box,
                   rating ? screen_format(screen, "%d", rating) : "–", HEADING);
        add_results(
            screen, row, box,
            screen_format(screen, "%d.  %s", app->place.page_index * LIST_ROWS + row + 1, name),
            results, score_text(screen, results.wins - results.losses));
        notes.y = box.y + box.h;
    }
    add_footnote(screen, notes);
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    Box area = add_page_header(screen, _("Rankings"));
    Tools tools = take_tools(screen, &area, 3 * WHOLE_TOOL);
    add_if_empty(screen, app, area,
                 _("Finish a game to be ranked. Games against the computer give you a rating."));
    if (list_has_selection(app)) add_rankings(screen, app, area);
    add_board_filter(screen, app, next_tool(&tools, WHOLE_TOOL));
    add_button(screen, "players", next_tool(&tools, WHOLE_TOOL), _("Rename or delete players…"),
               TONE_PLAIN, (Message){MSG_OPEN, PAGE_PLAYERS})
        ->look.flags = LOOK_WRAPS;
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}

const PageType RANKINGS_PAGE = {.ask = ask, .update = update, .build = build};
