/* The review of one game, a step at a time. */
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"
#include "words/review_words.h"

enum { LINE_MS = 2000 };

static ttt_table table;
static ttt_review review;
static bool complete;

static bool is_in_game(int count) {
    return count >= 0 && count <= review.match.position.count &&
           ttt_board_is_valid(review.match.start.board);
}

const char *review_start(const char *saved) {
    if (!saved_table_read(saved, &table)) return NO_ANSWER;
    ttt_review_start(&review, &table.match);
    review.allowed_ms *= TTT_REVIEW_THREADS; /* one thread does the work of them all */
    complete = false;
    return answer_end(put_number(KEY(answer_begin(), "moves"), table.match.position.count));
}

const char *review_step(void) {
    ttt_review_work work = ttt_review_next(&review);
    ttt_review_do(&work, (ttt_budget){0});
    ttt_review_record(&review, &work);
    complete = work.count == 0;
    return answer_end(
        put_number(KEY(answer_begin(), "percent"), complete ? 100 : ttt_review_percent(&review)));
}

/* NULL for the reader's. */
static const char *name_of(ttt_side side, const char *x, const char *o) {
    const char *name = ttt_match_seat_of(&table.match, side) == seat_of_x(&table) ? x : o;
    return *name ? name : NULL;
}

static int reader_of(const char *x, const char *o) {
    return !*x ? seat_of_x(&table) : !*o ? 1 - seat_of_x(&table) : TTT_NO_SEAT;
}

/* Explaining every position after every step would slow the review. */
static ttt_hint hint_at(int count, const ttt_position *position, bool faulty) {
    ttt_thought thought = review.thoughts[count];
    if (faulty) return ttt_better_move(&review, count);
    if (!complete || position->result) return (ttt_hint){.move = TTT_NO_CELL};
    return ttt_explain(position, thought.move, thought.value);
}

/* In thousandths. */
static char *put_share_of_x(char *at, ttt_thought thought, ttt_side turn) {
    bool own = ttt_match_seat_of(&table.match, turn) == seat_of_x(&table);
    return put_number(at, own ? thought.expectation : TTT_FULL_POINT - thought.expectation);
}

const char *review_move(int count, const char *x, const char *o, bool flipped) {
    if (!is_in_game(count)) return NO_ANSWER;
    ttt_position position = ttt_match_position_at(&review.match, count);
    const ttt_thought *thought = review.cares[count] ? &review.thoughts[count] : NULL;
    const char *next = name_of(position.turn, x, o),
               *mover = name_of(ttt_other_side(position.turn), x, o);
    ttt_fault fault = ttt_verdict_on(&review, count).fault;
    ttt_hint hint = hint_at(count, &position, fault);
    Sentence verdict = fault ? review_fault_words(&review, count)
                             : review_standing_words(thought, position.result, next, mover);
    char *at = put_text(KEY(answer_begin(), "heading"),
                        review_move_words(&review.match, count, mover).text);
    at = put_text(KEY(at, "verdict"), verdict.text);
    at = put_text(KEY(at, "reason"),
                  review_reason_words(position.board, &hint, fault, flipped).text);
    if (fault) at = put_flag(KEY(at, "key"), count == ttt_key_move(&review, reader_of(x, o)));
    if (fault) at = put_text(KEY(at, "fault"), fault_sign(fault));
    if (hint.move != TTT_NO_CELL) at = put_number(KEY(at, "suggested"), hint.move);
    if (thought) at = put_share_of_x(KEY(at, "share"), *thought, position.turn);
    at = put_flag(KEY(at, "missed_win"), fault == TTT_MISSED_WIN);
    at =
        put_flag(KEY(at, "decided"), thought && ttt_is_decided(thought->value) && !position.result);
    return answer_end(put_diagram(KEY(at, "diagram"), &table, &hint.diagram));
}

const char *review_win(int count) {
    if (!is_in_game(count) || !ttt_is_decided(review.thoughts[count].value)) return NO_ANSWER;
    ttt_position position = ttt_match_position_at(&review.match, count);
    if (position.result) return NO_ANSWER;
    ttt_sequence line =
        ttt_winning_line(&position, review.thoughts[count], (ttt_budget){.time_ms = LINE_MS});
    return answer_end(put_line(KEY(answer_begin(), "line"), &line));
}
