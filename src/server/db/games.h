/* The server's games, and the totals that change with them. */
#ifndef TTT_SERVER_GAMES_H
#define TTT_SERVER_GAMES_H

#include "core/match.h"
#include "server/db/transaction.h"
#include "server/db/users.h"

/* What a move may take beyond its time, for the network. */
enum { LAG_ALLOWANCE_MS = 500 };

/* Sets of seats have a bit for each. */
enum { BOTH_SEATS = 3 };

/* Seat 0 is PLAYER_X, and moves first. Times are milliseconds since 1970, except those of the
 * match, which are on the monotonic clock. */
typedef struct {
    int64_t id;
    GameKey key;
    User players[TTT_SEATS]; /* an open seat's has id 0 */
    ttt_match match;
    bool cancelled;
    bool claimed;    /* its loser did not resign, but walked away */
    bool settled;    /* it was already over when it was last saved */
    bool both_moved; /* even if their moves were taken back */
    bool reminded;   /* a reminder has been mailed */
    int awaited;     /* the seats that must say they are ready before the clock runs */
    int takeback;    /* the number of the move that its player asks to take back, or 0 */
    int takebacks;   /* how many were granted */
    GameKey rematch; /* empty until there is one */
    int64_t revision;
    int64_t turn_since;                /* when the wait for a move, or for a player, began */
    int64_t served_since, claim_after; /* the server's, as games_open_service has them */
} Game;

bool game_is_over(const Game *game);

/* TTT_NO_SEAT if both are taken. */
int game_open_seat(const Game *game);

/* Whether a move could be made now. */
bool game_is_in_play(const Game *game);

/* Whether it is the computer's move in a game that is not over. */
bool game_awaits_computer(const Game *game);

bool game_has_protected_player(const Game *game);

/* When the side to move loses, with the allowance for lag; TTT_NEVER while no clock runs. */
ttt_time game_deadline(const Game *game);

/* Who made a move, counted from 1. */
int seat_of_move(int number);

/* Notes that the server has started, and how long a player may keep another waiting. */
void games_open_service(Transaction *transaction, int64_t claim_after);

TTT_MUST_USE bool games_find(Database *database, GameKey key, Game *game);
TTT_MUST_USE bool games_load(Database *database, int64_t id, Game *game);

/* Stores a new game, and gives it a key. `move_ms` is 0 for a Peaceful one.
 * `players` has one for each seat. As an array, it draws a false warning from GCC 11. */
Game games_add(Transaction *transaction, const User *players, ttt_board board, int move_ms);

/* Stores a changed game under its next revision, scores it if it has just ended, and has its
 * watchers told. */
void games_save(Transaction *transaction, Game *game);

#endif
