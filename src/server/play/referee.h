/* What can happen to a game. Each change is saved. Who may ask for it is the caller's to check, and
 * so is that the game is not over. */
#ifndef TTT_SERVER_REFEREE_H
#define TTT_SERVER_REFEREE_H

#include "server/db/games.h"

enum {
    READY_LASTS_MS = 30 * 1000,
    CLAIM_GRACE_MS = 60 * 60 * 1000, /* after a start, since nobody could move during the outage */
};

/* Plays a move in a game that is in play, or changes nothing and says why. */
TTT_MUST_USE ttt_refusal referee_play(Transaction *transaction, Game *game, int cell);

void referee_fill_seat(Transaction *transaction, Game *game, const User *user);

/* Starts the clock if the other side said so too, and lately enough to be still there. */
void referee_ready(Transaction *transaction, Game *game, int seat);

/* Makes a running clock wait for both sides. */
void referee_stop_clock(Transaction *transaction, Game *game);

/* Ends the game if its deadline had passed when the work arrived. */
void referee_call_time(Transaction *transaction, Game *game);

void referee_resign(Transaction *transaction, Game *game, int seat);

/* Ends the request that is pending. */
void referee_answer_takeback(Transaction *transaction, Game *game, bool granted);

/* The seat that is kept waiting by a person, or TTT_NO_SEAT. */
int referee_claimant(const Game *game);

/* Seconds since 1970 from which that seat may claim the game; 0 if there is none. */
int64_t referee_claimable_at(const Game *game);

/* Gives the game to the claimant. */
void referee_award_claim(Transaction *transaction, Game *game);

/* Finds or starts the game that follows one that is over. False if it cannot be read. */
TTT_MUST_USE bool referee_rematch(Transaction *transaction, Game *game, Game *next);

#endif
