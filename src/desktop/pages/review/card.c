/* What is said of the move in sight, and what can be done about it. */
#include <math.h>

#include "core/notation.h"
#include "desktop/pages/review/view.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/buttons.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { EVEN_WITHIN = 80, NAME_COLUMNS = 20, PLAY_BUTTONS = 2, TIGHT_LINE = 15, BUTTON_ROW = 36 };

bool shows_winning_line(const Review *review) {
    return review->findings.winning_line.count > 0 &&
           (!review->findings.verdict.fault || review->shows_win);
}

const char *square_text(Screen *screen, const Review *review, int cell) {
    return screen_format(screen, "%s", ttt_square_name(review->cursor.line.start.board, cell).text);
}

const char *fault_name(ttt_fault fault) {
    return fault == TTT_MISSED_WIN ? _("Missed win")
           : fault == TTT_BLUNDER  ? _("Blunder")
                                   : _("Mistake");
}

const char *fault_sign(ttt_fault fault) {
    return fault == TTT_MISTAKE ? "?" : fault ? "??" : NULL;
}

static const char *move_text(Screen *screen, const Review *review) {
    const Cursor *cursor = &review->cursor;
    if (cursor->shown == 0) return _("Before the first move");
    int mover = 1 - ttt_match_turn(&review->board.match), count = cursor->line.position.count;
    const char *move = square_text(screen, review, cursor_node(cursor)->move);
    if (is_called_you(&cursor->game, mover))
        return screen_format(screen, _("Move %d of %d: you played %s"), cursor->shown, count, move);
    return screen_format(screen, _("Move %d of %d: %s played %s"), cursor->shown, count,
                         player_name(screen, &cursor->game, mover, NAME_COLUMNS), move);
}

static const char *standing_text(Screen *screen, const Review *review) {
    ttt_thought thought;
    if (!findings_thought(&review->findings, &thought)) return _("Not analysed yet.");
    int lead = thought.expectation - TTT_HALF_POINT, turn = ttt_match_turn(&review->board.match);
    int leader = lead > 0 ? turn : 1 - turn;
    bool over = ttt_match_is_over(&review->board.match);
    if (thought.value == TTT_PROVED_DRAW)
        return over ? _("The game is drawn.") : _("Proved: with best play it is a draw.");
    if (lead > -EVEN_WITHIN && lead < EVEN_WITHIN) return _("Estimate: about even.");
    if (is_called_you(&review->cursor.game, leader))
        return over            ? _("You have won.")
               : thought.value ? _("Proved: you can force a win.")
                               : _("Estimate: you stand better.");
    return screen_format(screen,
                         over            ? _("%s has won.")
                         : thought.value ? _("Proved: %s can force a win.")
                                         : _("Estimate: %s stands better."),
                         player_name(screen, &review->cursor.game, leader, NAME_COLUMNS));
}

static const char *verdict_text(Screen *screen, const Review *review) {
    ttt_verdict verdict = review->findings.verdict;
    if (!verdict.fault) return standing_text(screen, review);
    bool lost_it = verdict.fault == TTT_MISTAKE &&
                   review->cursor.shown == findings_review(&review->findings)->losing_move;
    return screen_format(screen, _("%s Better was %s."),
                         lost_it ? _("Estimate: this move probably lost the game.")
                                 : _(ttt_verdict_text(verdict)),
                         square_text(screen, review, verdict.better));
}

static const char *reason_text(Screen *screen, const Review *review) {
    const ttt_hint *hint = &review->findings.hint;
    if (hint->move == TTT_NO_CELL) return "";
    return screen_format(
        screen, review->findings.verdict.fault ? _("Why %s: %s.") : _("Best now is %s: %s."),
        square_text(screen, review, hint->move), hint_reason(screen, hint));
}

static void add_words(Screen *screen, const Review *review, Box box) {
    ttt_fault fault = review->findings.verdict.fault;
    const char *verdict = verdict_text(screen, review), *reason = reason_text(screen, review);
    Look heading = HEADING;
    heading.ink = fault ? INK_ALERT : INK_TEXT;
    add_name(screen, "move", box_cut_top(&box, 24), move_text(screen, review), heading);
    /* Where both do not fit, each gives way as much as the other, and at last the reason goes. */
    double own = lines_of(verdict, box.w), line = box.h / (own + lines_of(reason, box.w));
    bool alone = !*reason || line < TIGHT_LINE;
    add_paragraph(screen, "verdict",
                  alone ? box : box_cut_top(&box, own * fmin(line, LINE_HEIGHT) + 2), verdict);
    if (alone) return;
    Widget *why = add_paragraph(screen, "reason", box, reason);
    why->look.ink = INK_MUTED;
    why->look.size = TEXT_SMALL;
}

static Buttons list_buttons(const Review *review) {
    ttt_fault fault = review->findings.verdict.fault;
    Buttons list = {0};
    if (fault)
        put_button(&list, "try-it", _("Try it yourself"), TONE_STRONG, (Message){MSG_TRY_AGAIN, 0});
    if (fault == TTT_MISSED_WIN)
        put_button(&list, "show-win", _("Show the win"), TONE_SUNKEN,
                   (Message){MSG_REVIEW_STEP, -1});
    else if (review->findings.winning_line.count > 0 && !shows_winning_line(review))
        put_button(&list, "show-win", _("Show the win"), TONE_SUNKEN, (Message){MSG_SHOW_WIN, 0});
    else if (shows_winning_line(review))
        put_button(&list, "step-win", _("Step through the win"), fault ? TONE_SUNKEN : TONE_STRONG,
                   (Message){MSG_STEP_THROUGH_WIN, 0});
    const char *ended =
        ttt_match_is_over(&review->board.match) ? _("Step back to an earlier move first") : NULL;
    put_button(&list, "play-on", _("Play from here"), TONE_SUNKEN, (Message){MSG_PLAY_ON, 0})
        ->refusal = ended;
    put_button(&list, "play-best", _("Play against Best"), TONE_SUNKEN, (Message){MSG_PLAY_BEST, 0})
        ->refusal = ended;
    return list;
}

static void add_button_row(Screen *screen, const Button *buttons, int count, Box row) {
    for (int i = 0; i < count; i++) {
        Widget *button =
            add_listed_button(screen, &buttons[i], box_column(row, i, count, SMALL_GAP));
        if (count > 1) button->look.size = TEXT_SMALL;
    }
}

/* Beside a board, the buttons that are always there have the lower row to themselves. */
void add_verdict(Screen *screen, const Review *review, Box box) {
    Buttons list = list_buttons(review);
    int above = has_side_panel(screen) ? list.count - PLAY_BUTTONS : 0;
    box = add_panel(screen, box, 12, has_side_panel(screen) && !is_short(screen) ? 10 : 6);
    Box lower = box_cut_bottom(&box, BUTTON_ROW),
        upper = box_cut_bottom(&box, above ? BUTTON_ROW + SMALL_GAP : 0);
    box_cut_bottom(&box, 4);
    add_words(screen, review, box);
    add_button_row(screen, list.buttons, above, box_cut_top(&upper, BUTTON_ROW));
    add_button_row(screen, list.buttons + above, list.count - above, lower);
}
