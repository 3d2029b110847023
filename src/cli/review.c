#include "cli/review.h"

#include "cli/answers.h"
#include "cli/console.h"
#include "cli/narrate.h"
#include "coach/verdict.h"
#include "os/i18n.h"

static const char *const FAULTS[] = {[TTT_FINE] = "fine",
                                     [TTT_MISTAKE] = "mistake",
                                     [TTT_BLUNDER] = "blunder",
                                     [TTT_MISSED_WIN] = "missed-win"};

static void judge(const Session *session, const ttt_match *match, ttt_review *review) {
    ttt_review_start(review, match);
    ttt_review_finish(
        review, (ttt_budget){.time_ms = session->time_ms,
                             .threads = session->threads ? session->threads : TTT_REVIEW_THREADS});
}

static json_t *move_to_json(const ttt_review *review, int move) {
    ttt_board board = review->match.start.board;
    ttt_verdict verdict = ttt_verdict_on(review, move);
    ttt_name better = verdict.fault ? ttt_square_name(board, verdict.better) : (ttt_name){""};
    return json_pack("{ss ss sb ss?}", "move",
                     ttt_square_name(board, review->match.moves[move - 1]).text, "verdict",
                     FAULTS[verdict.fault], "proved", verdict.proved, "better",
                     verdict.fault ? better.text : NULL);
}

static void print_fault(const Session *session, const ttt_review *review, int move,
                        bool by_number) {
    ttt_board board = review->match.start.board;
    ttt_name (*name)(ttt_board, int) = by_number ? square_label : ttt_square_name;
    ttt_hint better = ttt_better_move(review, move);
    say(_("Move %d (%s). %s Better was %s: %s."), move,
        name(board, review->match.moves[move - 1]).text,
        _(ttt_verdict_text(ttt_verdict_on(review, move))), name(board, better.move).text,
        ttt_hint_text(&better, session->bottom_up, i18n_text).text);
}

void print_review(const Session *session, const ttt_match *match, bool by_number) {
    ttt_review review;
    judge(session, match, &review);
    for (int move = 1; move <= match->position.count; move++)
        if (ttt_verdict_on(&review, move).fault) print_fault(session, &review, move, by_number);
    if (!ttt_next_fault(&review, 0)) say(_("%s."), _("No mistake was found"));
}

static ttt_refusal answer(Session *session, const ttt_match *match) {
    if (!session->json) {
        print_review(session, match, false);
        putchar('\n');
        return TTT_ALLOWED;
    }
    ttt_review review;
    judge(session, match, &review);
    json_t *moves = json_array();
    for (int move = 1; move <= match->position.count; move++)
        moves = json_with_item(moves, move_to_json(&review, move));
    answer_in_json(session, json_pack("{so}", "moves", moves));
    return TTT_ALLOWED;
}

void run_review(Session *session) {
    answer_each_line(session, answer);
}
