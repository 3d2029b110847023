/* Who is ahead, and how one person has done against each kind of opponent. */
#include <stdlib.h>

#include "desktop/app/list.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/lists.h"
#include "os/i18n.h"
#include "store/streak.h"

enum { COLUMNS = 5, COLUMN_GAP = 8, TITLES_HEIGHT = 26 };

/* A name on the left and five columns on the right. The last is the one that matters. */
static void add_columns(Screen *screen, const char *id, Box row, const char *name,
                        const char *const cells[COLUMNS], Look look) {
    row = box_inset(row, 14, 2);
    Box columns = box_cut_right(&row, row.w * (is_narrow(screen) ? 0.74 : 0.58));
    Look strong = look;
    strong.weight = look.ink == INK_MUTED ? WEIGHT_REGULAR : WEIGHT_BOLD;
    add_name(screen, "", row, name, strong);
    strong.align = look.align = ALIGN_RIGHT;
    Box last = box_cut_right(&columns, columns.w * 0.27);
    box_cut_right(&columns, COLUMN_GAP);
    for (int i = 0; i < COLUMNS - 1; i++)
        add_text(screen, "", box_column(columns, i, COLUMNS - 1, COLUMN_GAP), cells[i], look);
    add_text(screen, id, last, cells[COLUMNS - 1], strong);
}

static void add_titles(Screen *screen, Box row, const char *first, const char *last) {
    const char *const titles[COLUMNS] = {_("Wins"), _("Losses"), _("Draws"), _("Aided*"), last};
    add_columns(screen, "", row, first, titles, CAPTION);
}

static void add_results(Screen *screen, int row, Box box, const char *name, Results results,
                        const char *last) {
    const char *const cells[COLUMNS] = {screen_format(screen, "%d", results.wins),
                                        screen_format(screen, "%d", results.losses),
                                        screen_format(screen, "%d", results.draws),
                                        screen_format(screen, "%d", results.aided), last};
    add_columns(screen, screen_format(screen, "row.%d.last", row), box, name, cells, BODY);
}

static void add_note(Screen *screen, Box row, const char *text) {
    add_text(screen, "", box_inset(row, 4, 0), text, CAPTION);
}

static void add_footnote(Screen *screen, Box row) {
    add_note(screen, row, _("* Games with hints or withdrawals"));
}

static const char *score_text(Screen *screen, int score) {
    return screen_format(screen, "%s%d", score > 0 ? "+" : score < 0 ? "−" : "", abs(score));
}

void build_rankings_screen(Screen *screen, const App *app) {
    const Listing *listing = &app->browser.listing;
    Box area = add_page_header(screen, _("Rankings"));
    Box top = box_take_row(&area, TOOL_HEIGHT, GAP), bottom = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    add_button(screen, "players", box_column(top, 0, 2, GAP), _("Rename or delete players…"),
               TONE_PLAIN, (Message){MSG_OPEN, PAGE_PLAYERS});
    add_board_filter(screen, app, box_column(top, 1, 2, GAP));
    add_if_empty(screen, app, area,
                 _("Finish a game to be ranked. A win scores +1 and a loss −1."));
    if (!browse_has_selection(app)) return;
    add_titles(screen, box_cut_top(&area, TITLES_HEIGHT), _("Player"), _("Score"));
    for (int row = 0; row < listing->count; row++) {
        const Ranking *ranking = &listing->rankings[row];
        Box box = list_row(area, row, LIST_ROWS, 48);
        add_row(screen, box, row, ranking->player.name, false);
        const char *name = screen_format(
            screen, "%d.  %s", app->place.page_index * LIST_ROWS + row + 1, ranking->player.name);
        add_results(screen, row, box, name, ranking->results,
                    score_text(screen, ranking->results.wins - ranking->results.losses));
    }
    Box pager = box_cut_right(&bottom, bottom.w / 3);
    add_note(screen, box_row(bottom, 0, 2, 0), _("Choose a player to see their record"));
    add_footnote(screen, box_row(bottom, 1, 2, 0));
    add_pager(screen, app, pager);
}

void build_online_rankings_screen(Screen *screen, const App *app) {
    const Listing *listing = &app->browser.listing;
    Box area = add_page_header(screen, _("The server's rankings"));
    box_cut_bottom(&area, NOTICE_ROOM);
    Box bottom = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    add_if_empty(screen, app, area, _("Nobody has signed up here. Guests are not ranked."));
    if (!browse_has_selection(app)) return;
    const char *const titles[COLUMNS] = {"", _("Wins"), _("Losses"), _("Draws"), _("Score")};
    add_columns(screen, "", box_cut_top(&area, TITLES_HEIGHT), _("Player"), titles, CAPTION);
    for (int row = 0; row < listing->count; row++) {
        Results results = listing->rankings[row].results;
        const char *const cells[COLUMNS] = {"", screen_format(screen, "%d", results.wins),
                                            screen_format(screen, "%d", results.losses),
                                            screen_format(screen, "%d", results.draws),
                                            score_text(screen, results.wins - results.losses)};
        const char *name = listing->rankings[row].player.name;
        Box box = list_row(area, row, LIST_ROWS, 48);
        screen_add(screen, WIDGET_PANEL, screen_format(screen, "row.%d", row), box, name);
        add_columns(
            screen, screen_format(screen, "row.%d.last", row), box,
            screen_format(screen, "%d.  %s", app->place.page_index * LIST_ROWS + row + 1, name),
            cells, BODY);
    }
    add_pager(screen, app, box_column(bottom, 2, 3, GAP));
}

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
        points[i] = (GraphPoint){i > 0 ? POINT_SURE : POINT_PLAIN,
                                 (uint8_t)((scores[i] + reach) * UINT8_MAX / (2 * reach))};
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
    screen_add(screen, WIDGET_PANEL, "", box, "");
    box = box_inset(box, 16, 10);
    add_text(screen, "plot.title", box_take_row(&box, 24, 8), plot_title(screen, opponent, count),
             BODY);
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

void build_record_screen(Screen *screen, const App *app) {
    const LevelRecord *records = app->browser.listing.records;
    Box area = add_page_header(screen, app->browser.subject.name);
    add_board_filter(screen, app, box_column(box_take_row(&area, TOOL_HEIGHT, GAP), 1, 2, GAP));
    if (!browse_has_selection(app)) return;
    add_titles(screen, box_cut_top(&area, TITLES_HEIGHT), _("Against"), _("Streak"));
    Box list = box_cut_top(&area, area.h < 480 ? 234 : 282);
    for (int row = 0; row < OPPONENT_KINDS; row++) {
        Box box = list_row(list, row, OPPONENT_KINDS, 48);
        add_row(screen, box, row, opponent_title(row), row == app->place.selected);
        add_results(screen, row, box, opponent_title(row), records[row].results,
                    streak_cell(screen, &records[row]));
    }
    add_footnote(screen, box_cut_top(&area, 34));
    add_plot(screen, &records[app->place.selected], app->place.selected,
             box_cut_top(&area, area.h < 260 ? area.h : 260));
}
