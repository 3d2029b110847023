/* What each player is called, on every page, in the reader's language. */
#ifndef TTT_WIDGETS_NAMES_H
#define TTT_WIDGETS_NAMES_H

#include "desktop/app/app.h"

/* The name that they gave, cut to about `columns`. Failing that it is the computer's level, "You"
 * for the one player here, "Guest" for the other side of an online game, or else their mark. */
const char *player_name(Screen *screen, const ttt_table *table, int seat, int columns);

/* Such a player is spoken to, which takes sentences of its own. */
bool is_called_you(const ttt_table *table, int seat);

/* The name of a player in the store, who may stand in for people that gave no name. */
const char *stored_name(Screen *screen, const App *app, const StoredPlayer *player);

/* Two marks must differ, so there is a second disc, with a ring, for when both sides choose one. */
extern const char DISC[], SECOND_DISC[];
bool is_disc(const char *mark);

/* A seat's mark, or the colour of its stones. Two discs would look alike as text, so they get
 * words. */
const char *mark_name(const Screen *screen, const ttt_table *table, int seat);

/* Who has the black stones: whoever starts, unless a player is known only by their colour. */
int black_seat_of(const ttt_table *table);

/* Who played whom. */
const char *game_title(Screen *screen, const ttt_table *game);

/* Who ran out of time or resigned. `mine` is whether that was the reader. */
const char *forfeit_text(Screen *screen, ttt_forfeit forfeit, const char *loser, bool mine);

#endif
