/* The state of an online game, and what follows from it. No I/O. */
#ifndef TTT_PROTOCOL_GAME_H
#define TTT_PROTOCOL_GAME_H

#include "core/match.h"
#include "core/unicode.h"
#include "protocol/code.h"
#include "ttt/level.h"

enum {
    LAG_ALLOWANCE_MS = 500, /* what a move may take beyond its time, for the network */
    WARNING_MS = 3000,      /* between the moment that both are ready and the start of the clock */
    CLAIM_GRACE_MS = 60 * 60 * 1000, /* after a start, since nobody could move during the outage */
};

/* What the server calls those who have no name of their own. */
#define GUEST_NAME "Guest"
#define DELETED_NAME "Deleted user"

/* Sets of seats have a bit for each. */
enum { BOTH_SEATS = 3 };

/* 128 random bits in URL-safe base 64. */
enum { KEY_LENGTH = 22 };

typedef struct {
    char text[KEY_LENGTH + 1];
} GameKey;

typedef struct {
    int64_t id;
    char name[TTT_NAME_SIZE];
    bool computer;
    ttt_level level;
    bool guest;     /* not found by name, and not ranked. A deleted user is one too */
    bool protected; /* a guest, or has a password: acting as them needs their token */
    bool gone;      /* a guest with no token left, who can never act again */
    bool deleted;
} User;

/* What became of the rematch. Stores keep these numbers. */
typedef enum { REMATCH_IDLE, REMATCH_FOR_FIRST, REMATCH_FOR_SECOND, REMATCH_OVER } RematchState;

/* The score over a chain of rematches. */
typedef struct {
    int best_of; /* 0 for no end */
    int wins[TTT_SEATS], draws;
} Series;

enum { SERIES_LENGTHS = 4 };
extern const int SERIES_BEST_OF[SERIES_LENGTHS];

/* The latest thing that a player said. */
typedef struct {
    int which;
    int64_t at; /* 0 if they have said nothing */
} Reaction;

/* The server's settings that every game follows. */
typedef struct {
    int64_t since; /* when it started */
    int64_t claim_after, expire_after;
} Terms;

/* Seat 0 is PLAYER_X, who on a server moves first. Times are milliseconds since 1970, except those
 * of the match, which are on the server's game clock. */
typedef struct Game {
    int64_t id;
    GameKey key;
    User players[TTT_SEATS]; /* an open seat's has id 0 */
    ttt_match match;         /* during the warning, its turn has yet to begin */
    bool cancelled;
    bool claimed;     /* its loser did not resign, but walked away */
    bool settled;     /* it was already over when it was last saved */
    bool both_moved;  /* even if their moves were taken back */
    bool reminded;    /* a reminder has been mailed */
    int awaited;      /* the seats that must say they are ready before the clock runs */
    int64_t ready_at; /* when the other seat said so; 0 if it has left since */
    int takeback;     /* the number of the move that its player asks to take back, or 0 */
    int takebacks;    /* how many were granted */
    int offered_to;   /* a seat that the other filled, until its player comes; or TTT_NO_SEAT */
    int64_t previous; /* the game of which this is the rematch, or 0 */
    GameKey rematch;  /* empty until there is one */
    RematchState rematch_state;
    Series earlier;  /* without this game */
    int draw_offers; /* the seat that offers one, as a set */
    Reaction reactions[TTT_SEATS];
    JoinCode code; /* empty unless it is an invitation that is still open */
    int64_t revision;
    int64_t turn_since; /* when the wait for a move or a player began, or the game ended */
    int64_t invited_at; /* 0 unless a seat is open */
    Terms terms;
} Game;

/* One moment on both of the server's clocks. */
typedef struct {
    int64_t wall;
    ttt_time clock;
} Moment;

/* "PLAYER_X", "PLAYER_O", or empty for no seat. */
const char *seat_word(int seat);

/* Who made a move, counted from 1. */
int game_seat_of_move(const Game *game, int number);

bool user_is_person(const User *user);

bool game_is_over(const Game *game);

/* TTT_NO_SEAT if both are taken. */
int game_open_seat(const Game *game);

/* The seat of the user with this id, or TTT_NO_SEAT. */
int game_seat_of(const Game *game, int64_t user);

/* Whether a move could be made now. */
bool game_is_in_play(const Game *game);

/* Whether it is the computer's move in a game that is not over. */
bool game_awaits_computer(const Game *game);

bool game_has_protected_player(const Game *game);

/* Whether both seats are people's, who can still hear each other. */
bool game_takes_reactions(const Game *game);

/* With this game, once it has a result. */
Series game_series(const Game *game);

/* More than half of the games. Draws are replayed. */
int wins_needed(int best_of);

/* The seat that has that many wins, or TTT_NO_SEAT. */
int series_winner(Series series);

/* Whether it has a length, and nobody has won it yet. */
bool series_goes_on(Series series);

/* What the rematch starts from: the sides are swapped, and after a decision a new series begins. */
Series game_series_of_rematch(const Game *game);

/* The number of a seat's latest move, or 0 before its first. */
int game_latest_move(const Game *game, int seat);

/* When the side to move loses, with the allowance for lag; TTT_NEVER while no clock runs. */
ttt_time game_deadline(const Game *game);

/* How much of the warning is left; 0 if there is none. */
ttt_time game_starts_in(const Game *game, ttt_time clock);

/* The seat that is kept waiting by a person, or TTT_NO_SEAT. */
int game_claimant(const Game *game);

/* Seconds since 1970 from which that seat may claim the game; 0 if there is none. */
int64_t game_claimable_at(const Game *game);

#endif
