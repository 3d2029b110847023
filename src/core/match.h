/* One game between seats 0 and 1: a start, the moves from there, the mode and the clock. */
#ifndef TTT_CORE_MATCH_H
#define TTT_CORE_MATCH_H

#include "core/opening.h"

enum { TTT_SEATS = 2, TTT_NO_SEAT = -1, TTT_CLASSIC_MOVE_MS = 2000 };

typedef enum { TTT_PEACEFUL, TTT_COMPETITIVE } ttt_mode;

/* The 3-2-1 before a clock starts. */
enum { TTT_COUNTDOWN_MS = 3000 };

/* How a game ended other than on the board. Stores keep these numbers. */
typedef enum { TTT_NO_FORFEIT, TTT_LOST_ON_TIME, TTT_RESIGNED, TTT_AGREED_DRAW } ttt_forfeit;

typedef struct {
    ttt_position start;            /* the empty board, unless it was set up */
    ttt_position position;         /* after the moves */
    ttt_move moves[TTT_MAX_MOVES]; /* position.count of them */
    int starter;                   /* the seat that plays the first side */
    ttt_opening opening;
    bool swapping; /* Swap2 is under way: the moves are its stones, and `starter` began it */
    bool swapped;  /* it ended with the first side going to the seat that did not begin it */
    ttt_mode mode;
    int move_ms; /* the time for each move in Competitive */
    ttt_time turn_began;
    ttt_time ended; /* where the clock stopped, once the game is over */
    ttt_forfeit forfeit;
    int forfeiter;     /* the seat that lost by forfeit, if one did */
    uint32_t revision; /* grows with every action, so that a late reply can be told */
} ttt_match;

typedef enum {
    TTT_PLACE,       /* value: the cell */
    TTT_WITHDRAW,    /* takes back one move */
    TTT_TIME_OUT,    /* declares that the seat to move has run out of time */
    TTT_START_OVER,  /* value: the seat that starts */
    TTT_SWITCH_MODE, /* starts over in the other mode; value: the seat that starts */
    TTT_SWITCH_STARTER,
    TTT_RESIGN,    /* value: the seat that gives up */
    TTT_TAKE_SIDE, /* ends Swap2; value: the side that the seat to move takes */
} ttt_verb;

typedef struct {
    ttt_verb verb;
    int value;
} ttt_action;

/* An empty Peaceful match that seat 0 starts. */
ttt_match ttt_match_new(ttt_board board, int move_ms);

/* Begins again from another position, in which no move has been made. Start Over clears it. */
void ttt_match_start_from(ttt_match *match, const ttt_position *start);

/* Begins again with an opening, or from the empty board if it offers none. */
void ttt_match_open(ttt_match *match, ttt_opening opening, ttt_random *random);

/* Makes the moves so far the stones of the start. */
void ttt_match_start_here(ttt_match *match);

/* Whether it began from anything but the empty board with the first side to move. */
bool ttt_match_is_set_up(const ttt_match *match);

/* Whether it has neither moves nor a position that someone set up. */
bool ttt_match_is_blank(const ttt_match *match);

/* The side that is to move after the first `count` moves. */
ttt_side ttt_match_side_at(const ttt_match *match, int count);

/* The one source of every refusal: buttons ask it, and so does ttt_match_apply. */
TTT_MUST_USE ttt_refusal ttt_match_can(const ttt_match *match, ttt_action action, ttt_time now);

/* Carries out the action, or changes nothing and says why. */
TTT_MUST_USE ttt_refusal ttt_match_apply(ttt_match *match, ttt_action action, ttt_time now);

bool ttt_match_is_over(const ttt_match *match);

/* The seat that is to act. During Swap2 it may place the other's stones. */
int ttt_match_turn(const ttt_match *match);

/* The seat that began the game, which after Swap2 need not have the first side. */
int ttt_match_opener(const ttt_match *match);

/* The seat that takes a side in Swap2, when there are so many stones. */
int ttt_match_chooser(const ttt_match *match, int stones);

/* The action that a cell or TTT_TAKE_FIRST or TTT_TAKE_SECOND stands for. */
ttt_action ttt_action_of_reply(int reply);

/* The seat that plays `side`, or TTT_NO_SEAT for nobody. */
int ttt_match_seat_of(const ttt_match *match, ttt_side side);

/* The seat that won, or TTT_NO_SEAT in a drawn or unfinished game. */
int ttt_match_winner(const ttt_match *match);

/* Unlike the position's result, this knows of forfeits. */
ttt_result ttt_match_result(const ttt_match *match);

/* When the seat to move runs out of time; TTT_NEVER while no clock runs. */
ttt_time ttt_match_deadline(const ttt_match *match);

/* What the Competitive clock shows, in milliseconds. It stands still once the game is over. */
int ttt_match_time_left(const ttt_match *match, ttt_time now);

/* The position after the first `count` moves. */
ttt_position ttt_match_position_at(const ttt_match *match, int count);

/* Keeps the first `count` moves and starts a new turn, whatever the mode. */
void ttt_match_rewind(ttt_match *match, int count, ttt_time now);

/* The seconds a move that players may choose from. A client and its server must agree on them. */
enum { TTT_CLOCKS = 4 };
extern const int ttt_clock_seconds[TTT_CLOCKS];

/* Whether two matches have the same board, start and moves. */
bool ttt_match_same_moves(const ttt_match *a, const ttt_match *b);

#endif
