#include "desktop/pages/rankings/columns.h"

#include "os/i18n.h"

enum { COLUMN_GAP = 8 };

void add_columns(Screen *screen, const char *id, Box row, const char *name,
                 const char *const cells[COLUMNS], Look look) {
    row = box_inset(row, 14, 2);
    Box columns = box_cut_right(&row, row.w * (row.w < 420 ? 0.82 : row.w < 600 ? 0.74 : 0.58));
    Look strong = look;
    strong.weight = look.ink == INK_MUTED ? WEIGHT_REGULAR : WEIGHT_BOLD;
    add_name(screen, "", row, name, strong);
    strong.align = look.align = ALIGN_RIGHT;
    Box last = box_cut_right(&columns, columns.w * (columns.w < 330 ? 0.21 : 0.27));
    box_cut_right(&columns, COLUMN_GAP);
    for (int i = 0; i < COLUMNS - 1; i++)
        add_text(screen, "", box_column(columns, i, COLUMNS - 1, COLUMN_GAP), cells[i], look);
    add_text(screen, id, last, cells[COLUMNS - 1], strong);
}

void add_titles(Screen *screen, Box row, const char *first, const char *last) {
    const char *const titles[COLUMNS] = {_("Wins"), _("Losses"), _("Draws"), _("Aided*"), last};
    add_columns(screen, "", row, first, titles, CAPTION);
}

void add_results(Screen *screen, int row, Box box, const char *name, Results results,
                 const char *last) {
    const char *const cells[COLUMNS] = {screen_format(screen, "%d", results.wins),
                                        screen_format(screen, "%d", results.losses),
                                        screen_format(screen, "%d", results.draws),
                                        screen_format(screen, "%d", results.aided), last};
    add_columns(screen, screen_format(screen, "row.%d.last", row), box, name, cells, BODY);
}

void add_footnote(Screen *screen, Box row) {
    add_text(screen, "", box_inset(row, 4, 0), _("* Games with hints or withdrawals"), CAPTION);
}
