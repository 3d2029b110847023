#include "coach/review.h"

/* In thousandths of a point. */
enum { WON = 1000, EVEN = 500, ABOUT_EVEN = 450, MISTAKE = 200, SLIP = 80 };

void ttt_review_start(ttt_review *review, const ttt_match *match) {
    int count = match->position.count;
    review->match = *match;
    review->pending = count + 1;
    ttt_result result = match->position.result;
    if (result == TTT_ONGOING) return;
    int expectation = result == TTT_DRAW ? EVEN : result == TTT_FIRST_WINS ? WON : 0;
    review->verdicts[--review->pending] = (ttt_verdict){true, TTT_NO_CELL, expectation};
}

/* Turns the first side's expectation into that of the side to move after `count` moves, or back. */
static int for_mover(const ttt_review *review, int expectation, int count) {
    return ttt_match_side_at(&review->match, count) == TTT_FIRST ? expectation : WON - expectation;
}

void ttt_review_record(ttt_review *review, ttt_thought thought) {
    static const int PROVED[] = {
        [TTT_PROVED_WIN] = WON, [TTT_PROVED_DRAW] = EVEN, [TTT_PROVED_LOSS] = 0};
    int count = --review->pending;
    bool proved = thought.value != TTT_UNPROVED;
    ttt_verdict *verdict = &review->verdicts[count];
    int expectation = proved ? PROVED[thought.value] : thought.expectation;
    *verdict = (ttt_verdict){proved, thought.move, for_mover(review, expectation, count)};
    if (proved || count == review->match.position.count) return;
    /* Hindsight: a move that was played into a proved win proves the position before it. */
    const ttt_verdict *next = verdict + 1;
    if (next->proved && for_mover(review, next->expectation, count) == WON)
        *verdict = (ttt_verdict){true, review->match.moves[count], next->expectation};
}

/* What the mover could expect before a move. */
static int before(const ttt_review *review, int move) {
    return for_mover(review, review->verdicts[move - 1].expectation, move - 1);
}

/* What a move cost. The engine's own choice costs nothing, whatever it saw one move later. */
static int cost(const ttt_review *review, int move) {
    if (review->verdicts[move - 1].best == review->match.moves[move - 1]) return 0;
    return before(review, move) - for_mover(review, review->verdicts[move].expectation, move - 1);
}

bool ttt_review_is_mistake(const ttt_review *review, int move) {
    return move > review->pending && cost(review, move) >= MISTAKE;
}

bool ttt_review_is_certain(const ttt_review *review, int move) {
    return move > review->pending && review->verdicts[move - 1].proved &&
           review->verdicts[move].proved;
}

int ttt_review_losing_move(const ttt_review *review) {
    const ttt_match *match = &review->match;
    int winner = ttt_match_winner(match), count = match->position.count;
    if (winner == TTT_NO_SEAT || review->pending > 0) return 0;
    int last_mover = 1 - ttt_match_turn(match), worst = 0, worst_cost = SLIP - 1;
    /* The costliest of the loser's moves since they last stood even. */
    for (int move = last_mover == winner ? count - 1 : count; move >= 1; move -= 2) {
        bool still_even = before(review, move) - cost(review, move) >= ABOUT_EVEN;
        if (!still_even && cost(review, move) > worst_cost) {
            worst = move;
            worst_cost = cost(review, move);
        }
        if (before(review, move) >= ABOUT_EVEN && (worst || match->forfeit)) break;
    }
    return worst;
}
