/* A server's rankings. */
#include "desktop/app/list.h"
#include "desktop/online/request.h"
#include "desktop/online/session.h"
#include "desktop/pages/rankings/columns.h"
#include "desktop/pages/rankings/page.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

static void ask(App *app, void *state) {
    (void)state;
    online_ask_for_list(app, FOR_LIST, "user/ranking?", LIST_ROWS, app->place.page_index);
}

static void read_ranking(const json_t *item, Ranking *ranking) {
    enum { MOST = 1000000000 };
    int *const counts[] = {&ranking->results.wins, &ranking->results.losses,
                           &ranking->results.draws};
    const char *const keys[] = {"wins", "losses", "draws"};
    remote_text(item, "user_name", ranking->player.name, sizeof ranking->player.name);
    for (int i = 0; i < TTT_COUNT(keys); i++)
        *counts[i] = (int)((uint64_t)remote_integer(item, keys[i]) % MOST);
}

static void receive(App *app, void *state, Arrival arrival) {
    (void)state;
    if (!arrival.news) return;
    const json_t *items = json_object_get(arrival.news->body, "items");
    Listing listing = {.more = json_object_get(arrival.news->body, "next_offset") != NULL};
    for (size_t i = 0; i < json_array_size(items) && i < LIST_ROWS; i++)
        read_ranking(json_array_get(items, i), &listing.rankings[listing.count++]);
    list_receive(app, arrival.news->serial, &listing);
}

static void update(App *app, void *state, Message message) {
    (void)state;
    list_update(app, message);
}

static void add_ranking(Screen *screen, const App *app, int row, Box box) {
    const Ranking *ranking = &app->list.listing.rankings[row];
    Results results = ranking->results;
    const char *const cells[COLUMNS] = {"", screen_format(screen, "%d", results.wins),
                                        screen_format(screen, "%d", results.losses),
                                        screen_format(screen, "%d", results.draws),
                                        score_text(screen, results.wins - results.losses)};
    const char *name = ranking->player.name;
    screen_add(screen, WIDGET_PANEL, screen_format(screen, "row.%d", row), box, name);
    add_columns(screen, screen_format(screen, "row.%d.last", row), box,
                screen_format(screen, "%d.  %s", app->place.page_index * LIST_ROWS + row + 1, name),
                cells, BODY);
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    const char *const titles[COLUMNS] = {"", _("Wins"), _("Losses"), _("Draws"), _("Score")};
    Box area = add_page_header(screen, _("The server's rankings"));
    if (!is_short(screen)) box_cut_bottom(&area, NOTICE_ROOM);
    Tools tools = take_tools(screen, &area, WHOLE_TOOL);
    add_if_empty(screen, app, area, _("Nobody has signed up here. Guests are not ranked."));
    if (!list_has_selection(app)) return;
    add_columns(screen, "", box_cut_top(&area, TITLES_HEIGHT), _("Player"), titles, CAPTION);
    for (int row = 0; row < app->list.listing.count; row++)
        add_ranking(screen, app, row, list_row(area, row, LIST_ROWS, 52));
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}

const PageType ONLINE_RANKINGS_PAGE = {
    .leave = online_leave_page, .ask = ask, .update = update, .build = build, .receive = receive};
