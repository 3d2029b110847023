/* What the users of the store have in common. */
#ifndef TTT_CLI_HISTORY_H
#define TTT_CLI_HISTORY_H

#include "cli/session.h"

/* Passes the store's news on to standard error. */
void history_tell_news(Session *session);

/* For a command that cannot go on without the store: a failure ends the session. */
TTT_MUST_USE bool history_succeeded(Session *session, StoreStatus status);

/* The player that --player names, or all zero without it. A name that is only in imported games
 * has no id. An unknown name ends the session. */
TTT_MUST_USE bool history_chosen_player(Session *session, StoredPlayer *player);

typedef void GameVisitor(Session *session, const StoredGame *game, void *context);

/* Visits up to `most` games, newest first, in fixed memory. Returns how many it visited. */
int history_visit(Session *session, StoreFilter filter, int most, GameVisitor *visit,
                  void *context);

#endif
