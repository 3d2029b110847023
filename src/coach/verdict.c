#include "coach/verdict.h"

/* In thousandths of a point. */
enum { ABOUT_EVEN = 450, MISTAKE = 200, SLIP = 80, AS_GOOD_AS_LOST = 50 };

/* What a move was worth to the side that made it, and what the best one was. */
typedef struct {
    ttt_thought best, played;
} Choice;

static bool is_judged(const ttt_review *review, int move) {
    return move > 0 && review->cares[move - 1] && review->cares[move];
}

static Choice choice_at(const ttt_review *review, int move) {
    return (Choice){review->thoughts[move - 1],
                    ttt_thought_before(review->thoughts[move], review->match.moves[move - 1])};
}

static int drop_of(Choice choice) {
    return choice.best.expectation - choice.played.expectation;
}

/* The engine's own choice costs nothing, whatever it saw one move later. */
static int cost_of(Choice choice) {
    return choice.best.move == choice.played.move ? 0 : drop_of(choice);
}

static ttt_fault fault_of(Choice choice) {
    if (cost_of(choice) <= 0) return TTT_FINE;
    if (choice.best.value == TTT_PROVED_WIN)
        return choice.played.expectation < TTT_SUREST_GUESS ? TTT_MISSED_WIN : TTT_FINE;
    if (choice.played.value == TTT_PROVED_LOSS)
        return choice.best.expectation >= AS_GOOD_AS_LOST ? TTT_BLUNDER : TTT_FINE;
    return cost_of(choice) >= MISTAKE ? TTT_MISTAKE : TTT_FINE;
}

static bool is_proved(Choice choice) {
    if (choice.best.value == TTT_PROVED_LOSS || choice.played.value == TTT_PROVED_WIN) return true;
    return choice.best.value && (choice.played.value || choice.played.move == choice.best.move);
}

ttt_verdict ttt_verdict_on(const ttt_review *review, int move) {
    if (!is_judged(review, move)) return (ttt_verdict){.better = TTT_NO_CELL};
    Choice choice = choice_at(review, move);
    ttt_fault fault = fault_of(choice);
    if (!fault && move == review->losing_move) fault = TTT_MISTAKE;
    return (ttt_verdict){fault, is_proved(choice), fault ? choice.best.move : TTT_NO_CELL};
}

const char *ttt_verdict_text(ttt_verdict verdict) {
    if (verdict.fault == TTT_MISSED_WIN)
        return verdict.proved
                   ? N_("Proved: this move let a forced win go.")
                   : N_("Proved: there was a forced win. None was found after this move.");
    if (verdict.fault == TTT_BLUNDER)
        return verdict.proved
                   ? N_("Proved: this move lost the game.")
                   : N_("Proved: the game is lost after this move. No loss was found before it.");
    return N_("Estimate: this move looks like a mistake.");
}

ttt_hint ttt_better_move(const ttt_review *review, int move) {
    ttt_position before = ttt_match_position_at(&review->match, move - 1);
    return ttt_explain(&before, review->thoughts[move - 1].move, review->thoughts[move - 1].value);
}

int ttt_doubt_about(const ttt_review *review, int move) {
    Choice choice = choice_at(review, move);
    bool doubtful = !is_proved(choice) && (fault_of(choice) || drop_of(choice) >= MISTAKE);
    return doubtful ? drop_of(choice) + (choice.best.value ? TTT_HALF_POINT : 0) : 0;
}

int ttt_find_losing_move(const ttt_review *review) {
    const ttt_match *match = &review->match;
    int winner = ttt_match_winner(match), count = match->position.count;
    if (winner == TTT_NO_SEAT) return 0;
    int last_mover = 1 - ttt_match_turn(match), worst = 0, worst_cost = SLIP - 1;
    for (int move = last_mover == winner ? count - 1 : count; move >= 1; move -= 2) {
        if (!is_judged(review, move)) return 0;
        Choice choice = choice_at(review, move);
        bool still_even = choice.best.expectation - cost_of(choice) >= ABOUT_EVEN;
        if (!still_even && cost_of(choice) > worst_cost) {
            worst = move;
            worst_cost = cost_of(choice);
        }
        if (choice.best.expectation >= ABOUT_EVEN && (worst || match->forfeit)) break;
    }
    return worst;
}

int ttt_key_move(const ttt_review *review, int seat) {
    const ttt_match *match = &review->match;
    if (!review->cares[0]) return 0;
    if (review->losing_move && seat != ttt_match_winner(match)) return review->losing_move;
    for (int move = match->position.count; move > 0; move--) {
        int mover = ttt_match_seat_of(match, ttt_match_side_at(match, move - 1));
        if ((seat == TTT_NO_SEAT || seat == mover) && ttt_verdict_on(review, move).fault)
            return move;
    }
    return 0;
}

int ttt_next_fault(const ttt_review *review, int move) {
    for (int i = 0, count = review->match.position.count; i < count; i++) {
        int next = (move + i) % count + 1;
        if (ttt_verdict_on(review, next).fault) return next;
    }
    return 0;
}
