/* A finished game, move by move, with a graph of who stood better. */
#include "core/notation.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

static int mover_of(const Review *review, int move) {
    return ttt_match_seat_of(&review->table.match,
                             ttt_match_side_at(&review->table.match, move - 1));
}

static const char *name_of(Screen *screen, const Review *review, int seat) {
    return short_name(screen, &review->table.seats[seat], 20);
}

static ttt_name square(const Review *review, int cell) {
    return ttt_square_name(review->table.match.position.board, cell);
}

/* Seat 0's expectation after `count` moves, from 0 to 1000. */
static int standing(const Review *review, int count) {
    int first = review->analysis.verdicts[count].expectation;
    return review->table.match.starter == 0 ? first : 1000 - first;
}

/* The move that would have been better than the one just shown, or TTT_NO_CELL. */
static int better_move(const Review *review) {
    const ttt_review *analysis = &review->analysis;
    bool losing = review->shown > 0 && review->shown == ttt_review_losing_move(analysis);
    if (!losing && !ttt_review_is_mistake(analysis, review->shown)) return TTT_NO_CELL;
    return analysis->verdicts[review->shown - 1].best;
}

static const char *move_text(Screen *screen, const Review *review) {
    const ttt_match *match = &review->table.match;
    if (review->shown == 0) return _("Before the first move");
    return screen_format(screen, _("Move %d of %d: %s played %s"), review->shown,
                         match->position.count,
                         name_of(screen, review, mover_of(review, review->shown)),
                         square(review, match->moves[review->shown - 1]).text);
}

static const char *mistake_text(Screen *screen, const Review *review, int better) {
    bool certain = ttt_review_is_certain(&review->analysis, review->shown);
    bool losing = review->shown == ttt_review_losing_move(&review->analysis);
    const char *judgement = losing    ? certain ? _("Proved: this move lost the game.")
                                                : _("Estimate: this move probably lost the game.")
                               : certain ? _("Proved: this move was a mistake.")
                                      : _("Estimate: this move looks like a mistake.");
    return screen_format(screen, _("%s Better was %s."), judgement, square(review, better).text);
}

static const char *verdict_text(Screen *screen, const Review *review) {
    if (review->shown < review->analysis.pending) return _("Not analysed yet.");
    int better = better_move(review), share = standing(review, review->shown);
    if (better != TTT_NO_CELL) return mistake_text(screen, review, better);
    const ttt_verdict *verdict = &review->analysis.verdicts[review->shown];
    const char *leader = name_of(screen, review, share > 500 ? 0 : 1);
    if (verdict->best == TTT_NO_CELL)
        return share == 500 ? _("The game is drawn.")
                            : screen_format(screen, _("%s has won."), leader);
    if (verdict->proved && share == 500) return _("Proved: with best play it is a draw.");
    if (verdict->proved) return screen_format(screen, _("Proved: %s can force a win."), leader);
    if (share > 420 && share < 580) return _("Estimate: about even.");
    return screen_format(screen, _("Estimate: %s stands better."), leader);
}

static void add_graph(Screen *screen, const Review *review, Box box) {
    const ttt_review *analysis = &review->analysis;
    int count = analysis->match.position.count;
    GraphPoint points[TTT_MAX_MOVES + 1] = {0};
    for (int i = analysis->pending; i <= count; i++)
        points[i] = (GraphPoint){analysis->verdicts[i].proved ? POINT_SURE : POINT_ESTIMATED,
                                 (uint8_t)(standing(review, i) * UINT8_MAX / 1000)};
    screen_add(screen, WIDGET_PANEL, "", box, "");
    Box key = box_inset(box_cut_left(&box, 36), 5, 3);
    box_cut_right(&box, 16);
    add_mark(screen, box_cut_top(&key, key.w), review->table.seats[0].mark, 0);
    add_mark(screen, box_cut_bottom(&key, key.w), review->table.seats[1].mark, 1);
    Widget *graph = screen_add(screen, WIDGET_GRAPH, "graph", box_inset(box, 0, 12), "");
    screen_attach(screen, graph, points, (count + 1) * sizeof *points);
    graph->message = (Message){MSG_REVIEW_GO, review->shown};
    graph->steps = count;
    graph->look.level = review->shown;
}

static void add_legend(Screen *screen, const ttt_review *analysis, Box row) {
    int total = analysis->match.position.count + 1;
    const char *progress =
        screen_format(screen, _("Analysing… %d%%"), 100 * (total - analysis->pending) / total);
    if (analysis->pending > 0)
        add_text(screen, "progress", box_column(row, 0, 2, 0), progress, CAPTION);
    add_text(screen, "legend", box_column(row, 1, 2, 0), _("● proved    ○ estimated"), CAPTION)
        ->look.align = ALIGN_RIGHT;
}

static void add_steps(Screen *screen, const Review *review, Box row) {
    int count = review->table.match.position.count;
    const struct {
        const char *id, *label;
        Icon icon;
        int target;
    } steps[] = {
        {"first", _("To the start"), ICON_FIRST, 0},
        {"previous", _("Previous"), ICON_PREVIOUS, review->shown - 1},
        {"next", _("Next"), ICON_NEXT, review->shown + 1},
        {"last", _("To the end"), ICON_LAST, count},
    };
    for (int i = 0; i < TTT_COUNT(steps); i++) {
        Widget *button =
            add_button(screen, steps[i].id, box_column(row, i, TTT_COUNT(steps), 6), steps[i].label,
                       TONE_PLAIN, (Message){MSG_REVIEW_GO, steps[i].target});
        button->look.icon = steps[i].icon;
        if (i < 2 && review->shown == 0) button->refusal = _("This is the start");
        if (i >= 2 && review->shown == count) button->refusal = _("This is the end");
    }
    screen->home = "previous";
}

static void add_actions(Screen *screen, const Review *review, const ttt_position *shown, Box row) {
    int losing = ttt_review_losing_move(&review->analysis);
    add_button(screen, "losing-move", box_column(row, 0, 2, GAP), _("Losing move"), TONE_YELLOW,
               (Message){MSG_REVIEW_GO, losing})
        ->refusal = losing                         ? NULL
                    : review->analysis.pending > 0 ? _("The analysis is not finished")
                                                   : _("No single move lost this game");
    add_button(screen, "play-on", box_column(row, 1, 2, GAP), _("Play from here"), TONE_GREEN,
               (Message){MSG_PLAY_ON, 0})
        ->refusal = shown->result == TTT_ONGOING ? NULL : _("Step back to an earlier move first");
}

void build_review_screen(Screen *screen, const App *app) {
    const Review *review = &app->review;
    scroll_at_most(screen, 160); /* the board and the verdict stay in sight */
    Box area = add_page_header(screen, _("Review"));
    Box buttons = box_cut_bottom(&area, 40), legend = box_cut_bottom(&area, 28);
    Box graph = box_cut_bottom(&area, 72), words = box_inset(box_cut_bottom(&area, 58), 4, 7);
    BoardView view = {.table = &review->table,
                      .position = ttt_match_position_at(&review->table.match, review->shown),
                      .coordinates = true,
                      .pointed = TTT_NO_CELL,
                      .suggested = better_move(review),
                      .adviser = mover_of(review, review->shown)};
    add_board(screen, &view, area);
    add_text(screen, "move", box_row(words, 0, 2, 0), move_text(screen, review), HEADING)
        ->look.align = ALIGN_CENTRE;
    add_text(screen, "verdict", box_row(words, 1, 2, 0), verdict_text(screen, review), BODY)
        ->look.align = ALIGN_CENTRE;
    add_graph(screen, review, graph);
    add_legend(screen, &review->analysis, box_inset(legend, 6, 2));
    add_steps(screen, review, box_cut_left(&buttons, buttons.w * 0.42));
    box_cut_left(&buttons, GAP);
    add_actions(screen, review, &view.position, buttons);
}
