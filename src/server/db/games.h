/* The server's games, and the totals that change with them. */
#ifndef TTT_SERVER_GAMES_H
#define TTT_SERVER_GAMES_H

#include "server/db/transaction.h"
#include "server/db/users.h"

/* Which of the computer's threads a game waits for. Stores keep these numbers. */
typedef enum { LANE_NONE, LANE_QUICK, LANE_SLOW } Lane;

/* Notes the settings with which the server has started. */
void games_set_terms(Database *database, Terms terms);
Terms games_terms(Database *database);

TTT_MUST_USE bool games_find(Database *database, GameKey key, Game *game);
TTT_MUST_USE bool games_load(Database *database, int64_t id, Game *game);

/* A game that is not stored yet. `move_ms` is 0 for a Peaceful one.
 * `players` has one for each seat. As an array, it draws a false warning from GCC 11. */
Game games_draft(const User *players, ttt_board board, int move_ms);

/* Stores a draft. If it is `unasked`, it comes last in the lists of whoever it is offered to. */
void games_add(Transaction *transaction, Game *game, bool unasked);

/* Stores a changed game under its next revision, scores it if it has just ended, and has its
 * watchers told. */
void games_save(Transaction *transaction, Game *game);

/* These change the players. Save the game afterwards. */
void games_fill_seat(Database *database, Game *game, const User *user);
void games_note_arrival(Database *database, Game *game, int seat);

/* Adds a finished game's result to the totals of the user in a seat, or with -1 takes it away. */
void games_score(Database *database, const Game *game, int seat, int sign);

/* For when something has changed that every game of a user shows. */
void games_revise_all(Transaction *transaction, int64_t user);

#endif
