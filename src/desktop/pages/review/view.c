#include "desktop/pages/review/view.h"

#include <math.h>

#include "core/notation.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

static int mover_of(const Review *review, int move) {
    return ttt_match_seat_of(&review->table.match,
                             ttt_match_side_at(&review->table.match, move - 1));
}

static const char *name_of(Screen *screen, const Review *review, int seat) {
    return player_name(screen, &review->table, seat, 20);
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
    int mover = mover_of(review, review->shown), count = match->position.count;
    ttt_name move = square(review, match->moves[review->shown - 1]);
    if (is_called_you(&review->table, mover))
        return screen_format(screen, _("Move %d of %d: you played %s"), review->shown, count,
                             move.text);
    return screen_format(screen, _("Move %d of %d: %s played %s"), review->shown, count,
                         name_of(screen, review, mover), move.text);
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
    int leader = share > 500 ? 0 : 1;
    bool over = verdict->best == TTT_NO_CELL;
    if (over && share == 500) return _("The game is drawn.");
    if (verdict->proved && share == 500) return _("Proved: with best play it is a draw.");
    if (!over && !verdict->proved && share > 420 && share < 580) return _("Estimate: about even.");
    if (is_called_you(&review->table, leader))
        return over              ? _("You have won.")
               : verdict->proved ? _("Proved: you can force a win.")
                                 : _("Estimate: you stand better.");
    return screen_format(screen,
                         over              ? _("%s has won.")
                         : verdict->proved ? _("Proved: %s can force a win.")
                                           : _("Estimate: %s stands better."),
                         name_of(screen, review, leader));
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
    bool busy = analysis->pending > 0;
    add_text(screen, busy ? "progress" : "legend", row,
             busy ? progress : _("● proved    ○ estimated"), CAPTION)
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
    Widget *buttons = &screen->widgets[screen->count];
    add_button(screen, "losing-move", box_column(row, 0, 2, GAP), _("Losing move"), TONE_YELLOW,
               (Message){MSG_REVIEW_GO, losing})
        ->refusal = losing                         ? NULL
                    : review->analysis.pending > 0 ? _("The analysis is not finished")
                                                   : _("No single move lost this game");
    add_button(screen, "play-on", box_column(row, 1, 2, GAP), _("Play from here"), TONE_GREEN,
               (Message){MSG_PLAY_ON, 0})
        ->refusal = shown->result == TTT_ONGOING ? NULL : _("Step back to an earlier move first");
    buttons[0].look.flags = buttons[1].look.flags = LOOK_WRAPS;
}

typedef struct {
    Box board, words, graph, legend, steps, actions;
} Layout;

static Layout lay_out_wide(Screen *screen, Box area) {
    bool sparing = is_short(screen);
    Layout at;
    Box side = take_side(&area);
    at.board = area;
    at.words = add_panel(screen, box_take_row(&side, sparing ? 104 : 136, sparing ? 4 : GAP), 14,
                         sparing ? 6 : 12);
    at.graph = box_cut_top(&side, fmin(150, side.h - 2 * TOOL_HEIGHT - 34));
    at.legend = box_cut_top(&side, 26);
    at.steps = box_take_row(&side, TOOL_HEIGHT, 8);
    at.actions = box_cut_top(&side, fmin(side.h, BUTTON_HEIGHT));
    return at;
}

static Layout lay_out_stacked(Box area) {
    Layout at;
    at.actions = box_cut_bottom(&area, 40);
    at.steps = box_cut_left(&at.actions, area.w * 0.42);
    box_cut_left(&at.actions, GAP);
    at.legend = box_cut_bottom(&area, 28);
    at.graph = box_cut_bottom(&area, 72);
    at.words = box_inset(box_cut_bottom(&area, 62), 4, 6);
    at.board = area;
    return at;
}

static void add_words(Screen *screen, const Review *review, Box box) {
    const char *move = move_text(screen, review);
    Align align = screen->wide ? ALIGN_LEFT : ALIGN_CENTRE;
    double height = screen->wide && lines_of(move, box.w * 0.8) > 1 ? 48 : 26;
    Widget *heading = add_paragraph(screen, "move", box_cut_top(&box, height), move);
    heading->look = HEADING;
    heading->look.align = align;
    add_paragraph(screen, "verdict", box, verdict_text(screen, review))->look.align = align;
}

void build_review(Screen *screen, const App *app, const void *state) {
    (void)app;
    const Review *review = state;
    Box area = add_page_header(screen, _("Review"));
    Layout at = screen->wide ? lay_out_wide(screen, area) : lay_out_stacked(area);
    BoardView view = {.table = &review->table,
                      .position = ttt_match_position_at(&review->table.match, review->shown),
                      .coordinates = true,
                      .pointed = TTT_NO_CELL,
                      .suggested = better_move(review),
                      .adviser = mover_of(review, review->shown)};
    screen->black_seat = black_seat_of(&review->table);
    add_board(screen, &view, at.board);
    add_words(screen, review, at.words);
    add_graph(screen, review, at.graph);
    add_legend(screen, &review->analysis, box_inset(at.legend, 6, 2));
    add_steps(screen, review, at.steps);
    add_actions(screen, review, &view.position, at.actions);
}
