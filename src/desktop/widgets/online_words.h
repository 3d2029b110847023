/* How the lobby and a game's page speak of an online game. `seat` is the reader's, or TTT_NO_SEAT.
 */
#ifndef TTT_WIDGETS_ONLINE_WORDS_H
#define TTT_WIDGETS_ONLINE_WORDS_H

#include "desktop/ui/screen.h"
#include "remote/remote_game.h"

typedef struct {
    char text[TTT_NAME_SIZE];
} PlayerName;

/* Short enough for a sentence, and never to be taken for the other player's or an account's. */
PlayerName online_player_name(const RemoteGame *game, int player, int seat);

/* Why a game ended other than on the board; NULL if it did not. */
const char *online_ending_text(Screen *screen, const RemoteGame *game, int seat);

/* "Peaceful", or "Competitive" with its seconds. */
const char *online_clock_text(Screen *screen, int seconds);

/* "Best of 3", or that there is no end. */
const char *series_text(Screen *screen, int best_of);
const char *online_board_text(Screen *screen, ttt_board board, ttt_opening opening);

/* `text`, followed by the length of a series that has one. */
const char *online_with_series(Screen *screen, const char *text, int best_of);

/* The board, the clock and the length of a series, as far as they fit. */
const char *online_terms_text(Screen *screen, const RemoteGame *game);

#endif
