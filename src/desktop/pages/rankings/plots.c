#include "desktop/pages/rankings/plots.h"

#include <stdlib.h>

#include "desktop/widgets/board_words.h"
#include "os/i18n.h"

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

const char *opponent_title(int opponent) {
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

void add_score_plot(Screen *screen, const LevelRecord *record, int opponent, Box box) {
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

void add_rating_plot(Screen *screen, const ttt_standing *standing, Box box) {
    enum { ROUND = 50 };
    int low = INT16_MAX, high = 0, count = standing->plotted;
    for (int i = 0; i < count; i++) {
        low = ttt_min(low, (standing->plot[i] - 1) / ROUND * ROUND);
        high = ttt_max(high, (standing->plot[i] / ROUND + 1) * ROUND);
    }
    GraphPoint points[TTT_COUNT(standing->plot)];
    for (int i = 0; i < count; i++)
        points[i] =
            (GraphPoint){.level = (uint8_t)((standing->plot[i] - low) * UINT8_MAX / (high - low))};
    box = add_panel(screen, box, 16, 10);
    add_name(screen, "rating", box_take_row(&box, 22, 6),
             screen_format(screen, _("Rating in %s: %d"), board_title(screen, standing->board),
                           standing->plot[count - 1]),
             HEADING);
    const char *scale = _("Each game has a scale of its own, which compares with no other.");
    add_paragraph(screen, "rating.scale", box_cut_bottom(&box, lines_of(scale, box.w) * 18), scale)
        ->look = CAPTION;
    box_cut_bottom(&box, 4);
    Box axis = box_cut_left(&box, 38);
    add_text(screen, "", box_cut_top(&axis, 16), screen_format(screen, "%d", high), CAPTION);
    add_text(screen, "", box_cut_bottom(&axis, 16), screen_format(screen, "%d", low), CAPTION);
    screen_attach(screen, screen_add(screen, WIDGET_PLOT, "rating.plot", box_inset(box, 4, 8), ""),
                  points, count * sizeof *points);
}
