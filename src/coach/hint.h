/* A good move, and why it is good: in words, and as a drawing on the board. */
#ifndef TTT_COACH_HINT_H
#define TTT_COACH_HINT_H

#include "coach/diagram.h"
#include "engine/engine.h"

/* What a move does on the board. Five in a row has its own words for some of these. */
typedef enum {
    TTT_IT_IS_QUIET,

    TTT_IT_WINS,
    TTT_IT_BLOCKS,
    TTT_IT_FORKS,
    TTT_IT_MAKES_AN_OPEN_FOUR,
    TTT_LAST_DECISIVE = TTT_IT_MAKES_AN_OPEN_FOUR,

    TTT_IT_STOPS_A_FORK,
    TTT_IT_STOPS_AN_OPEN_THREE,
    TTT_IT_THREATENS,
    TTT_IT_MAKES_A_FOUR,
    TTT_IT_MAKES_A_FOUR_AND_A_THREE,
    TTT_LAST_FORCING = TTT_IT_MAKES_A_FOUR_AND_A_THREE,

    TTT_IT_IS_THE_ONLY_MOVE,
    TTT_IT_MAKES_TWO_THREES,
    TTT_IT_MAKES_A_THREE,
    TTT_IT_PREPARES_A_FORK,
    TTT_IT_LEAVES_A_THREAT, /* on a cell that cannot be played yet */
    TTT_IT_BUILDS_AND_CUTS,
    TTT_IT_BUILDS_TWO,
    TTT_IT_BUILDS,
    TTT_IT_CUTS,
    TTT_IT_IS_ON_MOST_LINES,
    TTT_IT_TAKES_A_BOARD,
    TTT_IT_SAVES_A_BOARD,
    TTT_IT_THREATENS_A_BOARD,
} ttt_deed;

/* Where a move sends the opponent. From TTT_SENDS_WITHOUT_CHOICE on, that is a reason for it. */
typedef enum {
    TTT_SENDS_NOWHERE,
    TTT_SENDS_ANYWHERE,
    TTT_SENDS_TO_A_BOARD,
    TTT_SENDS_WITHOUT_CHOICE,
    TTT_SENDS_AWAY_FROM_A_PAIR,
    TTT_SENDS_AWAY_FROM_A_WIN,
    TTT_SENDS_INTO_A_TRAP,
} ttt_sending;

typedef struct {
    int move;
    ttt_value value; /* of the position, which the move keeps */
    ttt_deed deed;
    ttt_sending sending;
    ttt_diagram diagram;
} ttt_hint;

/* Asks the engine, in a game that is not over. */
ttt_hint ttt_hint_for(const ttt_position *position, ttt_budget budget);

/* The plainest reason for a legal move, given what is proved of the position. */
ttt_hint ttt_explain(const ttt_position *position, int move, ttt_value value);

/* The reason's name for scripts, such as "stops-fork". */
const char *ttt_hint_reason(const ttt_hint *hint);

typedef struct {
    char text[640];
} ttt_hint_words;

/* With no full stop, as in "it wins the game". `translate` is given each English part. `flipped`
 * says that row 1 is drawn at the bottom. */
ttt_hint_words ttt_hint_text(const ttt_hint *hint, bool flipped,
                             const char *(*translate)(const char *));

/* Untranslated, by where it is drawn: "top left", and so on. */
const char *ttt_small_board_name(int small, bool flipped);

#endif
