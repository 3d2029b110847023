/* What the window and the browser say of a move in a review. A name that is NULL stands for the
 * reader. */
#ifndef TTT_WORDS_REVIEW_WORDS_H
#define TTT_WORDS_REVIEW_WORDS_H

#include "coach/verdict.h"
#include "words/sentence.h"

/* Such as "Move 3 of 9: Ann played b2". `shown` counts from 1, and 0 is the start. */
Sentence review_move_words(const ttt_match *line, int shown, const char *mover);

/* Who stands better. `thought` is for the side to move, and NULL before the engine has looked. */
Sentence review_standing_words(const ttt_thought *thought, bool over, const char *to_move,
                               const char *other);

/* For a move with a fault. */
Sentence review_fault_words(const ttt_review *review, int move);

/* Why a better move, or the best one now, is good. Empty for a hint with no move. */
Sentence review_reason_words(ttt_board board, const ttt_hint *hint, bool is_better, bool flipped);

const char *fault_name(ttt_fault fault);

/* "?" or "??"; NULL for a move that is fine. */
const char *fault_sign(ttt_fault fault);

#endif
