/* One person against each kind of opponent. */
#include <math.h>
#include <stdlib.h>

#include "desktop/app/list.h"
#include "desktop/pages/rankings/columns.h"
#include "desktop/pages/rankings/page.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"
#include "store/streak.h"

static const char *streak_cell(Screen *screen, const LevelRecord *record) {
    return record->streak ? screen_format(screen, "%s", streak_text(record).text) : "–";
}

/* The score from before the first recent game to after the last. Returns the plot's reach. */
static int plot_score(const LevelRecord *record, GraphPoint *points) {
    int scores[STORE_RECENT_GAMES + 1] = {0}, reach = 2;
    for (int i = 0; i < record->recent_count; i++) {
        scores[i + 1] = scores[i] + record->recent[i];
        reach = ttt_max(reach, abs(scores[i + 1]));
    }
    for (int i = 0; i <= record->recent_count; i++)
        points[i] = (GraphPoint){.kind = i > 0 ? POINT_SURE : POINT_PLAIN,
                                 .level = (uint8_t)((scores[i] + reach) * UINT8_MAX / (2 * reach))};
    return reach;
}

static const char *opponent_title(int opponent) {
    return opponent == AGAINST_PEOPLE ? _("People") : _(ttt_level_title((ttt_level)opponent));
}

static const char *plot_title(Screen *screen, int opponent, int count) {
    if (count == 0)
        return opponent == AGAINST_PEOPLE
                   ? _("No game against people yet")
                   : screen_format(screen, _("No game against %s yet"), opponent_title(opponent));
    if (opponent == AGAINST_PEOPLE)
        return screen_format(screen,
                             ngettext("Score against people over the last %d game",
                                      "Score against people over the last %d games", count),
                             count);
    return screen_format(screen,
                         ngettext("Score against %s over the last %d game",
                                  "Score against %s over the last %d games", count),
                         opponent_title(opponent), count);
}

static void add_plot(Screen *screen, const LevelRecord *record, int opponent, Box box) {
    int count = record->recent_count;
    box = add_panel(screen, box, 16, 10);
    const char *title = plot_title(screen, opponent, count);
    add_paragraph(screen, "plot.title", box_take_row(&box, 2 * LINE_HEIGHT, 4), title);
    if (count == 0) return;
    GraphPoint points[STORE_RECENT_GAMES + 1];
    int reach = plot_score(record, points);
    Box axis = box_cut_left(&box, 38);
    add_text(screen, "", box_centred(axis, axis.w, 16), "0", CAPTION);
    add_text(screen, "", box_cut_top(&axis, 16), score_text(screen, reach), CAPTION);
    add_text(screen, "", box_cut_bottom(&axis, 16), score_text(screen, -reach), CAPTION);
    screen_attach(screen, screen_add(screen, WIDGET_GRAPH, "plot", box_inset(box, 2, 8), ""),
                  points, (count + 1) * sizeof *points);
}

static void build(Screen *screen, const App *app, const void *state) {
    const PlayerRecord *record = state;
    const LevelRecord *records = app->list.listing.records;
    Box area = add_page_header(screen, stored_name(screen, app, &record->player));
    Tools tools = take_tools(screen, &area, WHOLE_TOOL);
    add_board_filter(screen, app, next_tool(&tools, WHOLE_TOOL));
    if (!list_has_selection(app)) return;
    Box plot = screen->wide ? tools.spare : box_cut_bottom(&area, area.h * 0.38);
    add_titles(screen, box_cut_top(&area, TITLES_HEIGHT), _("Against"), _("Streak"));
    Box list = box_cut_top(&area, fmin(area.h - 28, OPPONENT_KINDS * 54));
    for (int row = 0; row < OPPONENT_KINDS; row++) {
        Box box = list_row(list, row, OPPONENT_KINDS, 52);
        add_row(screen, box, row, opponent_title(row), row == app->place.selected);
        add_results(screen, row, box, opponent_title(row), records[row].results,
                    streak_cell(screen, &records[row]));
    }
    add_footnote(screen, box_cut_top(&area, 28));
    add_plot(screen, &records[app->place.selected], app->place.selected,
             box_cut_top(&plot, fmin(plot.h, 296)));
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app, (void)page;
    if (subject.player) ((PlayerRecord *)state)->player = *subject.player;
    return subject.player;
}

static void ask(App *app, void *state) {
    list_ask(app, LIST_RECORDS)->query.filter.player = ((PlayerRecord *)state)->player.id;
}

static void update(App *app, void *state, Message message) {
    (void)state;
    list_update(app, message);
}

/* Where there is nothing to plot, goes to the opponent that was played most. */
static void receive(App *app, void *state, Arrival arrival) {
    (void)state;
    const LevelRecord *records = app->list.listing.records;
    int *selected = &app->place.selected;
    if (!arrival.disk || arrival.disk->task.kind != DISK_LIST || app->place.page != PAGE_RECORD ||
        !list_has_selection(app) || records[*selected].recent_count > 0)
        return;
    for (int i = 0; i < OPPONENT_KINDS; i++)
        if (records[i].recent_count > records[*selected].recent_count) *selected = i;
}

const PageType RECORD_PAGE = {
    .enter = enter, .ask = ask, .update = update, .build = build, .receive = receive};
