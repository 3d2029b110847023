#include "desktop/widgets/board_overlay.h"

#include "desktop/widgets/board_grid.h"

typedef struct {
    Screen *screen;
    const ttt_table *table;
    const ttt_position *position;
    Widget *cells;
    Widget *signs[TTT_MAX_CELLS]; /* a cell has one at most, apart from a fault */
} Sheet;

static int seat_of(const Sheet *sheet, int side) {
    return ttt_match_seat_of(&sheet->table->match, (ttt_side)side);
}

static Widget *new_sign(Sheet *sheet, const char *name, int cell, Sign sign, const char *label) {
    Screen *screen = sheet->screen;
    Widget *widget = screen_add(screen, WIDGET_SIGN, screen_format(screen, "%s.%d", name, cell),
                                (Box){0}, label);
    widget->rect = sheet->cells[cell].rect;
    widget->look = (Look){.seat = sheet->cells[cell].look.seat, .cell = cell, .level = (int)sign};
    return widget;
}

static void add_strokes(Sheet *sheet, const char *name, const ttt_diagram *diagram, ttt_side own) {
    for (int i = 0; i < diagram->count; i++) {
        ttt_stroke stroke = diagram->strokes[i];
        const char *id = screen_format(sheet->screen, "%s.%d.%d", name, stroke.from, stroke.to);
        Widget *widget = screen_add(sheet->screen, WIDGET_STROKE, id, (Box){0}, "");
        widget->look = (Look){.seat = seat_of(sheet, (int)stroke.side),
                              .flags = stroke.side != own ? LOOK_LOSING : 0};
        stretch_between(widget, sheet->cells[stroke.from].rect, sheet->cells[stroke.to].rect);
    }
}

/* A cell that is played again, as where marks vanish, shows each of its numbers. */
static void add_number(Sheet *sheet, int cell, int number, int seat) {
    Widget *sign = sheet->signs[cell], *under = &sheet->cells[cell];
    if (sign) {
        sign->label = screen_format(sheet->screen, "%s · %d", sign->label, number);
        return;
    }
    sign = sheet->signs[cell] =
        new_sign(sheet, "number", cell, SIGN_NUMBER, screen_format(sheet->screen, "%d", number));
    sign->ghost = *under->label ? under->label : sheet->table->seats[seat].mark;
    under->look.flags |= *under->label ? LOOK_NUMBERED : 0;
    if (*under->label) return;
    sign->look.seat = seat;
    sign->look.flags = LOOK_DASHED;
    under->ghost = NULL; /* with the pointer's, there would be two faint marks */
}

static void number_line(Sheet *sheet, const ttt_sequence *line, int first) {
    ttt_position at = *sheet->position;
    ttt_diagram end = {0};
    for (int i = 0; i < line->count; i++) {
        add_number(sheet, line->moves[i], first + i, seat_of(sheet, (int)at.turn));
        if (i == line->count - 1) ttt_diagram_add_win(&end, &at, line->moves[i]);
        ttt_position_play(&at, line->moves[i]);
    }
    if (ttt_line_keeps_every_mark(sheet->position, line))
        add_strokes(sheet, "ending", &end, (ttt_side)at.result);
}

static void number_marks(Sheet *sheet) {
    for (int move = sheet->position->count; move > 0; move--) {
        int cell = sheet->table->match.moves[move - 1];
        bool shows =
            sheet->position->cells[cell] && sheet->cells[cell].look.dimming != DIMMING_COVERED;
        if (shows && !sheet->signs[cell])
            add_number(sheet, cell, move, sheet->cells[cell].look.seat);
    }
}

static Widget *new_cell_sign(Sheet *sheet, const Overlay *overlay, int cell) {
    if (overlay->threats && overlay->threats->keys[cell])
        return new_sign(sheet, "threat", cell, SIGN_THREAT, "!");
    if (sheet->position->cells[cell]) return NULL;
    ttt_side side = overlay->reason ? overlay->reason->keys[cell] : TTT_NOBODY;
    if (side) {
        Widget *key = new_sign(sheet, "key", cell, SIGN_KEY, "");
        key->look.seat = seat_of(sheet, (int)side);
        key->look.flags = side != overlay->reasoner ? LOOK_LOSING : 0;
        return key;
    }
    bool branches = overlay->branches && overlay->branches[cell];
    return branches ? new_sign(sheet, "branch", cell, SIGN_BRANCH, "") : NULL;
}

void add_overlay(Screen *screen, const Overlay *overlay, const ttt_table *table,
                 const ttt_position *position, Widget *cells) {
    Sheet sheet = {screen, table, position, cells, {0}};
    if (overlay->reason) add_strokes(&sheet, "stroke", overlay->reason, overlay->reasoner);
    if (overlay->threats) add_strokes(&sheet, "danger", overlay->threats, position->turn);
    if (overlay->numbered) number_marks(&sheet);
    if (overlay->line)
        number_line(&sheet, overlay->line, overlay->numbered ? position->count + 1 : 1);
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++)
        if (!sheet.signs[cell]) sheet.signs[cell] = new_cell_sign(&sheet, overlay, cell);
    if (overlay->fault) new_sign(&sheet, "fault", position->last, SIGN_FAULT, overlay->fault);
}
