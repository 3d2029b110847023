#include "engine/ultimate/network.h"

#include <pthread.h>

#include "core/embedded.h"
#include "engine/layers.h"
#include "engine/vectors.h"

extern const ttt_embedded ttt_ultimate_network_files[];

static ttt_ultimate_network shipped;

void ttt_ultimate_network_convert(void *to, const void *from) {
    weights_convert(to, from, sizeof shipped, sizeof shipped.rows, sizeof(int16_t));
}

/* A file of another size leaves it blank, so that the trainer can be built to make a new one. */
static void decode_shipped(void) {
    if (ttt_ultimate_network_files->size == sizeof shipped)
        ttt_ultimate_network_convert(&shipped, ttt_ultimate_network_files->bytes);
}

const ttt_ultimate_network *ttt_ultimate_network_shipped(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, decode_shipped);
    return &shipped;
}

static inline float judge(const ttt_ultimate_network *network, const ttt_description *description,
                          const ttt_square *moves, int count, float *restrict promises) {
    int16_t first[FIRST_LAYER], second[SECOND_LAYER];
    for (int i = 0; i < FIRST_LAYER; i++)
        first[i] = network->first_bias[i] / (WEIGHT_ONE / ROW_ONE);
    for (int i = 0; i < description->count; i++)
        add_row(first, network->rows[description->rows[i]], FIRST_LAYER);
    for (int i = 0; i < FIRST_LAYER; i++) first[i] = clipped(first[i]);
    for (int i = 0; i < count; i++) {
        int square = square_number(moves[i]);
        int bias =
            network->move_bias[square] + network->move_kinds[move_kind(description, moves[i])];
        promises[i] = (float)(weigh(network->moves[square], first, FIRST_LAYER) + bias * ROW_ONE) /
                      (ROW_ONE * WEIGHT_ONE);
    }
    for (int i = 0; i < SECOND_LAYER; i++) {
        int sum = weigh(network->second[i], first, FIRST_LAYER) + network->second_bias[i] * ROW_ONE;
        second[i] = (int16_t)ttt_clamp(sum / (ROW_ONE * WEIGHT_ONE / SECOND_ONE), 0, MOST_SECOND);
    }
    float score = (float)weigh(network->score, second, SECOND_LAYER) / SECOND_ONE;
    return (score + (float)network->score_bias) / WEIGHT_ONE;
}

TTT_FAST_PATH static float judge_fast(const ttt_ultimate_network *network,
                                      const ttt_description *description, const ttt_square *moves,
                                      int count, float *promises) {
    return judge(network, description, moves, count, promises);
}

float ttt_ultimate_judge(const ttt_ultimate_network *network, bool fast,
                         const ttt_description *description, const ttt_square *moves, int count,
                         float *promises) {
    return (fast ? judge_fast : judge)(network, description, moves, count, promises);
}
