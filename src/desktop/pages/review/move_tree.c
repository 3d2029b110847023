/* The moves as a tree, one to a row. Variations hang below the move that they replace, and only
 * those on the way to the place in sight are unfolded. */
#include "desktop/pages/review/view.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { ROW_HEIGHT = 24, MOST_ROWS = 40, INDENT = 11, MOST_INDENTS = 3, FOLDED_MOVES = 2 };

typedef struct {
    int node, move; /* its move's number */
    int level;      /* 0 on the first line */
    bool branches, folded;
} Row;

/* Counts every row, and keeps those from `first` on. */
typedef struct {
    const Cursor *cursor;
    int count, current, first;
    Row rows[MOST_ROWS];
} Rows;

static bool is_on_line(const Cursor *cursor, Row row) {
    return row.move <= cursor->line.position.count && cursor->nodes[row.move] == row.node;
}

static void put_row(Rows *rows, Row row) {
    int index = rows->count - rows->first;
    if (row.node == rows->cursor->nodes[rows->cursor->shown]) rows->current = rows->count;
    if (index >= 0 && index < MOST_ROWS) rows->rows[index] = row;
    rows->count++;
}

/* Lists all that follows a row, which is listed already. */
static void list_after(Rows *rows, Row row) {
    const Cursor *cursor = rows->cursor;
    const ttt_study_node *nodes = cursor->study.nodes;
    for (bool goes_on = true; goes_on;) {
        int other = nodes[row.node].first_child;
        goes_on = other != TTT_NO_NODE && !cursor_ends_game(cursor, row.node);
        row = (Row){other, row.move + 1, row.level, false, false};
        if (goes_on) put_row(rows, row);
        for (other = goes_on ? nodes[other].next_sibling : other; other != TTT_NO_NODE;
             other = nodes[other].next_sibling) {
            Row branch = {other, row.move, row.level + 1, true, false};
            branch.folded = !is_on_line(cursor, branch);
            put_row(rows, branch);
            if (!branch.folded) list_after(rows, branch);
        }
    }
}

static Rows list_rows(const Cursor *cursor, int first) {
    Rows rows = {.cursor = cursor, .first = first};
    list_after(&rows, (Row){.node = TTT_ROOT});
    return rows;
}

static const char *moves_text(Screen *screen, const Review *review, Row row) {
    const ttt_study_node *nodes = review->cursor.study.nodes;
    const char *text = square_text(screen, review, nodes[row.node].move);
    for (int i = 1, node = row.node; row.folded && (node = nodes[node].first_child) != TTT_NO_NODE;
         i++) {
        if (i == FOLDED_MOVES) return screen_format(screen, "%s …", text);
        text = screen_format(screen, "%s %s", text, square_text(screen, review, nodes[node].move));
    }
    return text;
}

static ttt_verdict verdict_on(const Review *review, Row row) {
    if (row.level == 0) return ttt_verdict_on(&review->findings.game, row.move);
    return is_on_line(&review->cursor, row) ? ttt_verdict_on(&review->findings.variation, row.move)
                                            : (ttt_verdict){0};
}

static void add_fault(Screen *screen, ttt_verdict verdict, Box box, Widget *button) {
    Look look = {
        .size = TEXT_SMALL - 1, .weight = WEIGHT_BOLD, .align = ALIGN_RIGHT, .ink = INK_ALERT};
    const char *dot = verdict.proved ? "●" : "○";
    const char *text = screen_format(screen, "%s %s", fault_name(verdict.fault), dot);
    const char *brief = screen_format(screen, "%s %s", fault_sign(verdict.fault), dot);
    add_text(screen, "", box, lines_of(text, box.w * 1.15) > 1 ? brief : text, look);
    button->label = screen_format(screen, "%s %s", button->label, text);
}

static void add_move_row(Screen *screen, const Review *review, Row row, Box box) {
    const Cursor *cursor = &review->cursor;
    bool current = row.node == cursor->nodes[cursor->shown];
    int stems = ttt_min(row.level, MOST_INDENTS);
    if (stems > 0)
        screen_add(screen, WIDGET_TWIG, "", box_cut_left(&box, stems * INDENT), "")->look =
            (Look){.level = stems, .flags = row.branches ? LOOK_BRANCHES : 0};
    const char *id = row.level == 0 ? screen_format(screen, "move.%d", row.move)
                                    : screen_format(screen, "variation.%d", row.node);
    Widget *button =
        add_button(screen, id, box, moves_text(screen, review, row),
                   current ? TONE_SUNKEN : TONE_FLAT, (Message){MSG_GO_TO_NODE, row.node});
    button->look.flags = LOOK_ROW | (current ? LOOK_CHOSEN : 0);
    button->focus = FOCUS_NEVER;
    Look number = CAPTION, name = BODY;
    number.align = ALIGN_RIGHT;
    name.ink =
        seat_ink(ttt_match_seat_of(&cursor->line, ttt_match_side_at(&cursor->line, row.move - 1)));
    if (row.folded) name.ink = INK_MUTED;
    name.weight = row.level == 0 ? WEIGHT_BOLD : WEIGHT_REGULAR;
    add_text(screen, "", box_cut_left(&box, row.move < 100 ? 22 : 28),
             screen_format(screen, "%d", row.move), number);
    box = box_inset(box, 7, 0);
    ttt_verdict verdict = verdict_on(review, row);
    bool remark = !verdict.fault && cursor->study.nodes[row.node].comment;
    add_name(screen, "", box_cut_left(&box, verdict.fault ? 30 : box.w - remark * INDENT),
             button->label, name);
    if (verdict.fault) add_fault(screen, verdict, box, button);
    if (remark) add_text(screen, "", box, "¶", number);
}

void add_move_tree(Screen *screen, const Review *review, Box box) {
    box = add_panel(screen, box, 8, 8);
    int room = ttt_min((int)(box.h / ROW_HEIGHT), MOST_ROWS);
    Rows rows = list_rows(&review->cursor, 0);
    if (rows.count > room)
        rows = list_rows(&review->cursor, ttt_clamp(rows.current - room / 2, 0, rows.count - room));
    for (int i = 0; i < ttt_min(room, rows.count); i++)
        add_move_row(screen, review, rows.rows[i], box_cut_top(&box, ROW_HEIGHT));
    if (rows.count == 0)
        add_paragraph(screen, "how-to", box_inset(box, 6, 4),
                      _("Click the board to try a move for either side."))
            ->look.ink = INK_MUTED;
}
