/* How the trainer plays five in a row. Without a network, it uses the plain search. */
#ifndef TTT_TRAINER_FIVE_PLAYER_H
#define TTT_TRAINER_FIVE_PLAYER_H

#include "engine/rows/five/five.h"
#include "trainer/learner.h"

/* Whether the side to move wins by fours. Such a position needs neither a player nor a network. */
bool is_won_by_fours(const ttt_grid *grid);

/* The moves that do not plainly lose, or some if all do. */
ttt_cells worthy_moves(const ttt_grid *grid);

/* Blocking a four takes no search, and so has no score to learn from. */
ttt_choice player_choose(Player player, const ttt_grid *grid, ttt_cells moves, ttt_random *random,
                         ttt_kept **kept);

#endif
