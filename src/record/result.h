/* How a record says that a game ended. */
#ifndef TTT_RECORD_RESULT_H
#define TTT_RECORD_RESULT_H

#include "core/match.h"
#include "record/span.h"

typedef enum {
    RESULT_OPEN = TTT_ONGOING, /* none is given, or the game goes on */
    RESULT_FIRST = TTT_FIRST_WINS,
    RESULT_SECOND = TTT_SECOND_WINS,
    RESULT_DRAW = TTT_DRAW,
    RESULT_SOMEONE, /* a winner whose side the text does not tell, as in "Ann wins" */
} Winner;

typedef struct {
    Winner winner;
    bool on_time;
    bool is_score; /* "1-0" speaks of the players in their order, not of their colours */
} Result;

/* Takes "1-0", "*", "B+R", "Draw", "Black wins" and the like, if a line has one next. */
bool result_take(Span *text, Result *result);

/* The same with the two sides changed. */
Result result_reversed(Result result);

/* Ends a match that its moves have not decided. False if the result cannot be the match's. */
TTT_MUST_USE bool result_apply(Result result, ttt_match *match);

/* The same for a seat that is known to have lost. */
void result_forfeit(ttt_match *match, ttt_forfeit how, int loser);

#endif
