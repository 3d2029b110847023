/* The server's games, and the totals that change with them. */
#ifndef TTT_SERVER_GAMES_H
#define TTT_SERVER_GAMES_H

#include "core/match.h"
#include "server/data/ledger.h"
#include "server/data/users.h"

/* Seat 0 is PLAYER_X, and moves first. */
typedef struct {
    int64_t id;
    GameKey key;
    User players[TTT_SEATS];
    ttt_match match;
    bool cancelled;
    bool reminded; /* a reminder has been mailed */
    int64_t revision;
    int64_t turn_since; /* milliseconds since 1970 */
} Game;

bool game_is_over(const Game *game);

/* Whether it is the computer's move in a game that is not over. */
bool game_awaits_computer(const Game *game);

TTT_MUST_USE bool games_find(Database *database, GameKey key, Game *game);
TTT_MUST_USE bool games_load(Database *database, int64_t id, Game *game);

/* Stores a new game, and gives it a key. */
Game games_add(Ledger *ledger, const User players[TTT_SEATS], ttt_board board);

/* Plays a move and saves the game, or changes nothing and says why. */
TTT_MUST_USE ttt_refusal games_play(Ledger *ledger, Game *game, int cell);

/* Stores a changed game under its next revision, and has its watchers told. */
void games_save(Ledger *ledger, Game *game);

#endif
