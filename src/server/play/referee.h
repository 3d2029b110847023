/* What can happen to a game. Each change is saved. The caller checks who is asking, and that
 * protocol/actions.h allows it. */
#ifndef TTT_SERVER_REFEREE_H
#define TTT_SERVER_REFEREE_H

#include "server/db/games.h"

/* How long a side counts as present for having said so. After that it is asked again. */
enum { READY_LASTS_MS = 2000 };

/* A player's reaction that comes sooner than this after their last is dropped. */
enum { REACTION_GAP_MS = 1000 };

/* Starts a Peaceful game between two users, at the wish of the one in `starter`. */
Game referee_start(Transaction *transaction, const User *players, int starter, ttt_board board,
                   ttt_opening opening);

typedef struct {
    ttt_board board;
    int move_ms; /* 0 for Peaceful */
    int best_of;
    ttt_opening opening;
} Invitation;

/* Starts a game whose other seat is open. */
Game referee_invite(Transaction *transaction, const User *user, int seat, Invitation terms);

/* Plays a move, or changes nothing and says why. */
TTT_MUST_USE ttt_refusal referee_play(Transaction *transaction, Game *game, int cell);

void referee_fill_seat(Transaction *transaction, Game *game, const User *user);

/* Starts the warning if the other side is present too, and otherwise asks that side again. */
void referee_ready(Transaction *transaction, Game *game, int seat);

/* A player has stopped looking. Unless their clock has really started, it now waits for them. */
void referee_leave(Transaction *transaction, Game *game, int seat);

/* Makes a running clock wait for both sides. */
void referee_stop_clock(Transaction *transaction, Game *game);

/* Ends the game if its deadline had passed when the work arrived. */
void referee_call_time(Transaction *transaction, Game *game);

void referee_cancel(Transaction *transaction, Game *game);
void referee_resign(Transaction *transaction, Game *game, int seat);
void referee_ask_takeback(Transaction *transaction, Game *game, int seat);
void referee_answer_takeback(Transaction *transaction, Game *game, bool granted);
void referee_decline_draw(Transaction *transaction, Game *game);
void referee_react(Transaction *transaction, Game *game, int seat, int reaction);

/* Accepts the other side's offer, or else makes one. */
void referee_draw(Transaction *transaction, Game *game, int seat);

void referee_award_claim(Transaction *transaction, Game *game, int seat);

/* Finds or starts the game that follows. `seat` may be TTT_NO_SEAT. False if it cannot be read. */
TTT_MUST_USE bool referee_rematch(Transaction *transaction, Game *game, int seat, Game *next);

#endif
