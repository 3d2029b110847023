/* Boards in miniature. */
#ifndef TTT_WIDGETS_BOARD_PICTURES_H
#define TTT_WIDGETS_BOARD_PICTURES_H

#include "core/match.h"
#include "core/variant.h"
#include "desktop/ui/screen.h"

/* The whole board of a match. Where marks are stones, `black_seat` has the black ones. */
void add_picture(Screen *screen, Box box, const ttt_match *match, int black_seat);

/* The whole of a board after some moves, such as "b2 a1". */
void add_picture_after(Screen *screen, Box box, ttt_board board, const char *moves);

/* Of a large board these show only the part where the marks are. */
void add_picture_of_marks(Screen *screen, const char *id, Box box, const ttt_position *position);
void add_sample_picture(Screen *screen, const char *id, Box box, const ttt_named_game *game);

/* The sample of the named game that is most like a board. */
void add_sample_like(Screen *screen, const char *id, Box box, ttt_board board);

#endif
