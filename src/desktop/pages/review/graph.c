/* The graph of who stood better, and the buttons that move along it. */
#include "desktop/pages/review/view.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

static uint8_t point_kind(bool proved) {
    return proved ? POINT_SURE : POINT_ESTIMATED;
}

/* Seat 0 is at the top. */
static GraphPoint point_at(const ttt_review *review, int count) {
    const ttt_match *match = &review->match;
    ttt_thought thought = review->thoughts[count];
    ttt_verdict verdict = ttt_verdict_on(review, count);
    int level = thought.expectation * UINT8_MAX / TTT_FULL_POINT;
    bool own = ttt_match_seat_of(match, ttt_match_side_at(match, count)) == 0;
    return (GraphPoint){point_kind(thought.value), (uint8_t)(own ? level : UINT8_MAX - level),
                        verdict.fault ? point_kind(verdict.proved) : POINT_UNKNOWN};
}

void add_graph(Screen *screen, const Review *review, Box box) {
    const ttt_review *line = findings_review(&review->findings);
    int count = line->match.position.count;
    GraphPoint points[TTT_MAX_MOVES + 1] = {0};
    for (int i = count; i >= 0 && line->cares[i]; i--) points[i] = point_at(line, i);
    screen_add(screen, WIDGET_PANEL, "", box, "");
    Box key = box_inset(box_cut_left(&box, 34), 6, 4);
    box_cut_right(&box, 16);
    add_mark(screen, box_cut_top(&key, key.w), review->board.seats[0].mark, 0);
    add_mark(screen, box_cut_bottom(&key, key.w), review->board.seats[1].mark, 1);
    Widget *graph = screen_add(screen, WIDGET_GRAPH, "graph", box_inset(box, 0, 12), "");
    screen_attach(screen, graph, points, (count + 1) * sizeof *points);
    graph->message = (Message){MSG_REVIEW_GO, review->cursor.shown};
    graph->steps = count;
    graph->look.level = review->cursor.shown;
}

static bool is_busy(const Review *review) {
    return ttt_review_next(findings_review(&review->findings)).count > 0;
}

void add_legend(Screen *screen, const Review *review, Box row) {
    bool busy = is_busy(review);
    const char *progress = screen_format(screen, _("Analysing… %d%%"),
                                         ttt_review_percent(findings_review(&review->findings)));
    add_text(screen, busy ? "progress" : "legend", row,
             busy ? progress : _("● proved    ○ estimated"), CAPTION)
        ->look.align = ALIGN_RIGHT;
}

void add_steps(Screen *screen, const Review *review, Box row) {
    const Cursor *cursor = &review->cursor;
    const char *start = cursor->shown == 0 ? _("This is the start") : NULL;
    const char *end = cursor->shown == cursor->line.position.count ? _("This is the end") : NULL;
    const struct {
        const char *id, *label, *refusal;
        Icon icon;
        Message message;
    } steps[] = {
        {"first", _("To the start"), start, ICON_FIRST, {MSG_REVIEW_GO, 0}},
        {"previous", _("Previous"), start, ICON_PREVIOUS, {MSG_REVIEW_STEP, -1}},
        {"next",
         _("Next"),
         cursor_node(cursor)->first_child == TTT_NO_NODE ? end : NULL,
         ICON_NEXT,
         {MSG_REVIEW_STEP, 1}},
        {"last", _("To the end"), end, ICON_LAST, {MSG_REVIEW_GO, TTT_MAX_MOVES}},
    };
    for (int i = 0; i < TTT_COUNT(steps); i++) {
        Widget *button =
            add_button(screen, steps[i].id, box_column(row, i, TTT_COUNT(steps), SMALL_GAP),
                       steps[i].label, TONE_PLAIN, steps[i].message);
        button->look.icon = steps[i].icon;
        button->refusal = steps[i].refusal;
    }
    screen->home = "previous";
}

void add_jumps(Screen *screen, const Review *review, Box row) {
    const ttt_review *line = findings_review(&review->findings);
    const char *unfinished = is_busy(review) ? _("The analysis is not finished") : NULL;
    Widget *losing =
        add_button(screen, "losing-move", box_column(row, 0, 2, SMALL_GAP), _("Losing move"),
                   TONE_PLAIN, (Message){MSG_REVIEW_GO, line->losing_move});
    Widget *next = add_button(screen, "next-mistake", box_column(row, 1, 2, SMALL_GAP),
                              _("Next mistake"), TONE_YELLOW, (Message){MSG_NEXT_MISTAKE, 0});
    if (!line->losing_move)
        losing->refusal = unfinished ? unfinished : _("No single move lost this game");
    if (!ttt_next_fault(line, 0))
        next->refusal = unfinished ? unfinished : _("No mistake was found");
    else if (ttt_next_fault(line, review->cursor.shown) == review->cursor.shown)
        next->refusal = _("This is the only mistake");
    losing->look.flags = next->look.flags = LOOK_WRAPS;
    losing->look.size = next->look.size = TEXT_SMALL;
}
