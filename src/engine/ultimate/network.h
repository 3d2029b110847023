/* The small neural network that judges Ultimate. The rows that describe a position are added up and
 * clipped. That sum ranks each move, and goes through one more layer to give a score. */
#ifndef TTT_ENGINE_ULTIMATE_NETWORK_H
#define TTT_ENGINE_ULTIMATE_NETWORK_H

#include "engine/ultimate/description.h"

enum {
    FIRST_LAYER = 128,
    SECOND_LAYER = 16,
    /* Whole numbers count in these parts of 1. */
    ROW_ONE = 128,
    WEIGHT_ONE = 1024,
    SECOND_ONE = 256,
    MOST_SECOND = 2047,
};

/* All but the rows count in WEIGHT_ONE. */
typedef struct {
    _Alignas(64) int8_t rows[DESCRIPTION_ROWS][FIRST_LAYER];
    int16_t second[SECOND_LAYER][FIRST_LAYER];
    int16_t moves[TTT_ULTIMATE_CELLS][FIRST_LAYER];
    int16_t first_bias[FIRST_LAYER], second_bias[SECOND_LAYER], score[SECOND_LAYER];
    int16_t move_kinds[MOVE_KINDS], move_bias[TTT_ULTIMATE_CELLS], score_bias;
} ttt_ultimate_network;

/* Turns a file into a ttt_ultimate_network, or back. They have the same size. */
void ttt_ultimate_network_convert(void *to, const void *from);

/* The network that is built in, from assets/ultimate.net. */
const ttt_ultimate_network *ttt_ultimate_network_shipped(void);

/* Returns the log-odds of the points for the side to move, and gives some of its moves the
 * logarithms of their chances to be best, up to a constant. `fast` needs ttt_has_fast_path. */
float ttt_ultimate_judge(const ttt_ultimate_network *network, bool fast,
                         const ttt_description *description, const ttt_square *moves, int count,
                         float *promises);

#endif
