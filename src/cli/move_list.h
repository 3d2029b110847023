/* A game written as its moves: "b2 a1 c3". */
#ifndef TTT_CLI_MOVE_LIST_H
#define TTT_CLI_MOVE_LIST_H

#include "core/position.h"

/* Plays the moves in `text`, which is valid UTF-8. It stops at the first bad one, with a message
 * that names it and is safe to show on a terminal. */
TTT_MUST_USE bool move_list_play(ttt_position *position, const char *text, char *error,
                                 size_t size);

#endif
