/* A server's rankings. */
#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/online/invitation.h"
#include "desktop/online/request.h"
#include "desktop/online/session.h"
#include "desktop/pages/rankings/columns.h"
#include "desktop/pages/rankings/page.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { MSG_BY_RATING = MSG_OF_PAGE };

static void ask(App *app, void *state) {
    const OnlineRankings *rankings = state;
    char list[96];
    ttt_format(list, sizeof list, "user/ranking?by=%s&board_type=%s&",
               rankings->by_rating ? "rating" : "score", ttt_board_name(app->online.board).text);
    online_ask_for_list(app, FOR_LIST, list, LIST_ROWS, app->place.page_index);
}

static void read_ranking(const json_t *item, Ranking *ranking) {
    enum { MOST = 1000000000 };
    int *const counts[] = {&ranking->results.wins, &ranking->results.losses,
                           &ranking->results.draws};
    const char *const keys[] = {"wins", "losses", "draws"};
    remote_text(item, "user_name", ranking->player.name, sizeof ranking->player.name);
    for (int i = 0; i < TTT_COUNT(keys); i++)
        *counts[i] = (int)((uint64_t)remote_integer(item, keys[i]) % MOST);
    ranking->rating = (int)((uint64_t)remote_integer(item, "rating") % MOST);
}

static void receive(App *app, void *state, Arrival arrival) {
    OnlineRankings *rankings = state;
    if (!arrival.news) return;
    const json_t *items = json_object_get(arrival.news->body, "items");
    Listing listing = {.more = json_object_get(arrival.news->body, "next_offset") != NULL};
    for (size_t i = 0; i < json_array_size(items) && i < LIST_ROWS; i++) {
        const json_t *item = json_array_get(items, i);
        rankings->provisional[i] = json_is_true(json_object_get(item, "provisional"));
        read_ranking(item, &listing.rankings[listing.count++]);
    }
    list_receive(app, arrival.news->serial, &listing);
}

static void update(App *app, void *state, Message message) {
    OnlineRankings *rankings = state;
    if (message.kind == MSG_BY_RATING) rankings->by_rating = !rankings->by_rating;
    if (message.kind == MSG_STEP_BOARD) online_step_board(app, message.value);
    if (message.kind == MSG_BY_RATING || message.kind == MSG_STEP_BOARD)
        list_restart(app);
    else
        list_update(app, message);
}

static void add_ranking(Screen *screen, const App *app, int row, bool provisional, Box box) {
    const Ranking *ranking = &app->list.listing.rankings[row];
    Results results = ranking->results;
    const char *const cells[COLUMNS] = {
        ranking->rating ? screen_format(screen, "%d%s", ranking->rating, provisional ? "?" : "")
                        : "–",
        screen_format(screen, "%d", results.wins), screen_format(screen, "%d", results.losses),
        screen_format(screen, "%d", results.draws),
        score_text(screen, results.wins - results.losses)};
    const char *name = ranking->player.name;
    screen_add(screen, WIDGET_PANEL, screen_format(screen, "row.%d", row), box, name);
    add_columns(screen, screen_format(screen, "row.%d.last", row), box,
                screen_format(screen, "%d.  %s", app->place.page_index * LIST_ROWS + row + 1, name),
                cells, BODY);
}

static void build(Screen *screen, const App *app, const void *state) {
    const OnlineRankings *rankings = state;
    const char *const titles[COLUMNS] = {_("Rating"), _("Wins"), _("Losses"), _("Draws"),
                                         _("Score")};
    Box area = add_page_header(screen, _("The server's rankings"));
    if (!is_short(screen)) box_cut_bottom(&area, NOTICE_ROOM);
    Tools tools = take_tools(screen, &area, 3 * WHOLE_TOOL);
    add_if_empty(screen, app, area,
                 rankings->by_rating ? _("Nobody has a settled rating in this game yet.")
                                     : _("Nobody has signed up here. Guests are not ranked."));
    if (list_has_selection(app))
        add_columns(screen, "", box_cut_top(&area, TITLES_HEIGHT), _("Player"), titles, CAPTION);
    for (int row = 0; app->list.loaded && row < app->list.listing.count; row++)
        add_ranking(screen, app, row, rankings->provisional[row],
                    list_row(area, row, LIST_ROWS, 52));
    add_stepper(screen, "board", next_tool(&tools, WHOLE_TOOL),
                board_title(screen, app->online.board), MSG_STEP_BOARD);
    add_button(screen, "order", next_tool(&tools, WHOLE_TOOL),
               rankings->by_rating ? _("Sort by score") : _("Sort by rating"), TONE_PLAIN,
               (Message){MSG_BY_RATING, 0})
        ->look.flags = LOOK_WRAPS;
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
}

const PageType ONLINE_RANKINGS_PAGE = {
    .leave = online_leave_page, .ask = ask, .update = update, .build = build, .receive = receive};
