/* One person against each kind of opponent. */
#include <math.h>

#include "desktop/app/list.h"
#include "desktop/pages/rankings/columns.h"
#include "desktop/pages/rankings/page.h"
#include "desktop/pages/rankings/plots.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"
#include "store/streak.h"

enum { LEAST_ROW = 32, LEAST_PLOT = 170, TALLEST_PLOT = 296 };

static const char *streak_cell(Screen *screen, const LevelRecord *record) {
    return record->streak ? screen_format(screen, "%s", streak_text(record).text) : "–";
}

static int list_opponents(const LevelRecord *records, int opponents[OPPONENT_KINDS]) {
    int count = 0;
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        if (store_lists_level(records, level)) opponents[count++] = (int)level;
    }
    opponents[count] = AGAINST_PEOPLE;
    return count + 1;
}

/* Scripts know the row for people as the one after Best's. */
static int row_id(int opponent) {
    return opponent == AGAINST_PEOPLE ? TTT_PUBLIC_LEVELS
                                      : opponent + (opponent >= TTT_PUBLIC_LEVELS);
}

static void add_opponents(Screen *screen, const App *app, const int *opponents, int count,
                          Box area) {
    const LevelRecord *records = app->list.listing.records;
    add_titles(screen, box_cut_top(&area, TITLES_HEIGHT), _("Against"), _("Streak"));
    Box list = box_cut_top(&area, fmin(area.h - 28, count * 54));
    for (int i = 0; i < count; i++) {
        int opponent = opponents[i];
        const char *title = opponent_title(opponent);
        Box box = list_row(list, i, count, 52);
        add_row(screen, box, row_id(opponent), title, opponent == app->place.selected)
            ->message.value = opponent;
        add_results(screen, row_id(opponent), box, title, records[opponent].results,
                    streak_cell(screen, &records[opponent]));
    }
    add_footnote(screen, box_cut_top(&area, 28));
}

/* With room for only one plot, the rating's is shown if there is one. */
static void add_plots(Screen *screen, const App *app, const PlayerRecord *record, Box room) {
    if (record->standing.games > 0) {
        bool alone = room.h < 2 * LEAST_PLOT;
        add_rating_plot(
            screen, &record->standing,
            box_take_row(&room, alone ? room.h : fmin(room.h * 0.54, TALLEST_PLOT), GAP));
        if (alone) return;
    }
    int opponent = app->place.selected;
    add_score_plot(screen, &app->list.listing.records[opponent], opponent,
                   box_cut_top(&room, fmin(room.h, TALLEST_PLOT)));
}

static void build(Screen *screen, const App *app, const void *state) {
    const PlayerRecord *record = state;
    int opponents[OPPONENT_KINDS];
    int count = list_has_selection(app) ? list_opponents(app->list.listing.records, opponents) : 0;
    Box area = add_page_header(screen, stored_name(screen, app, &record->player));
    double needed = TITLES_HEIGHT + 28 + count * LEAST_ROW +
                    (screen->wide ? 0 : LEAST_PLOT + TOOL_HEIGHT + GAP);
    scroll_make_room(screen, screen->area.h + needed - area.h);
    area.h = fmax(area.h, needed);
    Tools tools = take_tools(screen, &area, WHOLE_TOOL);
    add_board_filter(screen, app, next_tool(&tools, WHOLE_TOOL));
    if (count == 0) return;
    Box plots =
        screen->wide
            ? tools.spare
            : box_cut_bottom(&area, LEAST_PLOT + (area.h - needed + TOOL_HEIGHT + GAP) * 0.3);
    add_opponents(screen, app, opponents, count, area);
    add_plots(screen, app, record, plots);
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)app, (void)page;
    if (subject.player) ((PlayerRecord *)state)->player = *subject.player;
    return subject.player;
}

static void ask(App *app, void *state) {
    PlayerRecord *record = state;
    record->standing.games = 0;
    DiskTask *task = app_disk_task(app, DISK_STANDING);
    task->player = record->player;
    task->query.filter.board = app->list.board;
    list_ask(app, LIST_RECORDS)->query.filter.player = record->player.id;
}

static void update(App *app, void *state, Message message) {
    (void)state;
    list_update(app, message);
}

/* Where there is nothing to plot, goes to the opponent that was played most. */
static void receive(App *app, void *state, Arrival arrival) {
    if (arrival.disk && arrival.disk->task.kind == DISK_STANDING)
        ((PlayerRecord *)state)->standing = arrival.disk->standing.standing;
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
