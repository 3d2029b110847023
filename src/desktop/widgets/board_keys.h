/* The digits, which play squares or columns. */
#ifndef TTT_WIDGETS_BOARD_KEYS_H
#define TTT_WIDGETS_BOARD_KEYS_H

#include "desktop/ui/key.h"

/* Whether marks fall, and there is a digit for each column. */
bool digits_play_columns(ttt_board board);

/* TTT_NO_CELL for a key that plays none. */
int cell_for_key(const ttt_position *position, bool rows_from_bottom, int code);

#endif
