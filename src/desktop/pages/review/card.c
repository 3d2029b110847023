/* What is said of the move in sight, and what can be done about it. */
#include <math.h>

#include "core/notation.h"
#include "desktop/pages/review/view.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/buttons.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { NAME_COLUMNS = 20, ROW_BUTTONS = 2, TIGHT_LINE = 15, BUTTON_ROW = 36 };

bool shows_winning_line(const Review *review) {
    return review->findings.winning_line.count > 0 &&
           (!review->findings.verdict.fault || review->shows_win);
}

const char *square_text(Screen *screen, const Review *review, int cell) {
    return screen_format(screen, "%s", ttt_square_name(review->cursor.line.start.board, cell).text);
}

/* NULL for the reader's own. */
static const char *name_of(Screen *screen, const Review *review, int seat) {
    const ttt_table *game = &review->cursor.game;
    return is_called_you(game, seat) ? NULL : player_name(screen, game, seat, NAME_COLUMNS);
}

static const char *move_text(Screen *screen, const Review *review) {
    const char *mover = name_of(screen, review, 1 - ttt_match_turn(&review->board.match));
    return screen_keep(screen,
                       review_move_words(&review->cursor.line, review->cursor.shown, mover));
}

static const char *verdict_text(Screen *screen, const Review *review) {
    const Findings *findings = &review->findings;
    if (findings->verdict.fault)
        return screen_keep(screen,
                           review_fault_words(findings_review(findings), review->cursor.shown));
    ttt_thought thought;
    int turn = ttt_match_turn(&review->board.match);
    return screen_keep(screen,
                       review_standing_words(findings_thought(findings, &thought) ? &thought : NULL,
                                             ttt_match_is_over(&review->board.match),
                                             name_of(screen, review, turn),
                                             name_of(screen, review, 1 - turn)));
}

static const char *reason_text(Screen *screen, const Review *review) {
    return screen_keep(
        screen, review_reason_words(review->cursor.line.start.board, &review->findings.hint,
                                    review->findings.verdict.fault, screen->rows_from_bottom));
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
    if (!fault) /* at a mistake, the first button plays Best already */
        put_button(&list, "play-best", _("Play against Best"), TONE_SUNKEN,
                   (Message){MSG_PLAY_BEST, 0})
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

/* Beside a board, a third button gets a row above the others. */
void add_verdict(Screen *screen, const Review *review, Box box) {
    Buttons list = list_buttons(review);
    int above = has_side_panel(screen) && list.count > ROW_BUTTONS ? list.count - ROW_BUTTONS : 0;
    box = add_panel(screen, box, 12, has_side_panel(screen) && !is_short(screen) ? 10 : 6);
    Box lower = box_cut_bottom(&box, BUTTON_ROW),
        upper = box_cut_bottom(&box, above ? BUTTON_ROW + SMALL_GAP : 0);
    box_cut_bottom(&box, 4);
    add_words(screen, review, box);
    add_button_row(screen, list.buttons, above, box_cut_top(&upper, BUTTON_ROW));
    add_button_row(screen, list.buttons + above, list.count - above, lower);
}
