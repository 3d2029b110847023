#include "words/review_words.h"

#include "core/notation.h"
#include "os/i18n.h"

enum { EVEN_WITHIN = 80 };

Sentence review_move_words(const ttt_match *line, int shown, const char *mover) {
    if (shown == 0) return sentence("%s", _("Before the first move"));
    ttt_name move = ttt_square_name(line->start.board, line->moves[shown - 1]);
    int count = line->position.count;
    if (!mover) return sentence(_("Move %d of %d: you played %s"), shown, count, move.text);
    return sentence(_("Move %d of %d: %s played %s"), shown, count, mover, move.text);
}

Sentence review_standing_words(const ttt_thought *thought, bool over, const char *to_move,
                               const char *other) {
    if (!thought) return sentence("%s", _("Not analysed yet."));
    int lead = thought->expectation - TTT_HALF_POINT;
    const char *leader = lead > 0 ? to_move : other;
    if (thought->value == TTT_PROVED_DRAW)
        return sentence("%s",
                        over ? _("The game is drawn.") : _("Proved: with best play it is a draw."));
    if (lead > -EVEN_WITHIN && lead < EVEN_WITHIN)
        return sentence("%s", _("Estimate: about even."));
    if (!leader)
        return sentence("%s", over             ? _("You have won.")
                              : thought->value ? _("Proved: you can force a win.")
                                               : _("Estimate: you stand better."));
    return sentence(over             ? _("%s has won.")
                    : thought->value ? _("Proved: %s can force a win.")
                                     : _("Estimate: %s stands better."),
                    leader);
}

Sentence review_fault_words(const ttt_review *review, int move) {
    ttt_verdict verdict = ttt_verdict_on(review, move);
    bool lost_it = verdict.fault == TTT_MISTAKE && move == review->losing_move;
    return sentence(_("%s Better was %s."),
                    lost_it ? _("Estimate: this move probably lost the game.")
                            : _(ttt_verdict_text(verdict)),
                    ttt_square_name(review->match.start.board, verdict.better).text);
}

Sentence review_reason_words(ttt_board board, const ttt_hint *hint, bool is_better, bool flipped) {
    if (hint->move == TTT_NO_CELL) return (Sentence){""};
    return sentence(is_better ? _("Why %s: %s.") : _("Best now is %s: %s."),
                    ttt_square_name(board, hint->move).text,
                    ttt_hint_text(hint, flipped, i18n_text).text);
}

const char *fault_name(ttt_fault fault) {
    return fault == TTT_MISSED_WIN ? _("Missed win")
           : fault == TTT_BLUNDER  ? _("Blunder")
                                   : _("Mistake");
}

const char *fault_sign(ttt_fault fault) {
    return fault == TTT_MISTAKE ? "?" : fault ? "??" : NULL;
}
