/* How the computer plays the Swap2 opening. */
#ifndef TTT_ENGINE_ROWS_FIVE_SWAP2_H
#define TTT_ENGINE_ROWS_FIVE_SWAP2_H

#include "engine/limit.h"

/* As ttt_engine_swap2. */
int ttt_swap2_reply(const ttt_position *position, ttt_level level, ttt_budget budget,
                    const ttt_limit *limit);

#endif
