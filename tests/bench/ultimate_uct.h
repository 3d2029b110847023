/* The opponent that Best is measured against: plain UCT on the engine's uniform playouts. */
#ifndef TTT_BENCH_ULTIMATE_UCT_H
#define TTT_BENCH_ULTIMATE_UCT_H

#include "engine/engine.h"

/* Uses all of the budget's time, on one thread. Only one call may run at a time. */
ttt_thought plain_uct_move(const ttt_position *position, ttt_budget budget);

#endif
