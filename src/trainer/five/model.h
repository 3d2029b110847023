/* The network while it learns. Most windows are rare, so a row is a sum of parts that it shares
 * with windows like it, and only a small part is its own. */
#ifndef TTT_TRAINER_FIVE_MODEL_H
#define TTT_TRAINER_FIVE_MODEL_H

#include "engine/rows/five/network.h"
#include "trainer/learning.h"

/* What windows that share a part have in common. */
typedef enum {
    PART_ALL,
    PART_SHAPES,
    PART_OWN_MARKS,
    PART_OTHER_MARKS,
    PART_WINDOW,
    PART_KINDS
} PartKind;

enum { MOST_PARTS = NETWORK_ROWS + 1200 };

typedef struct {
    float parts[MOST_PARTS][CHANNELS];
    ttt_head common, heads[HEADS]; /* a head is likewise the sum of these two */
} Weights;

/* The same numbers as the engine's network has, or a slope for each of them. */
typedef struct {
    _Alignas(CACHE_LINE) float rows[NETWORK_ROWS][CHANNELS];
    ttt_head heads[HEADS];
} Net;

typedef struct {
    Net net,
        net_slope; /* the rows are rounded as the engine's are, so that learning makes up for it */
    Net old;       /* to which the weights are added */
    Weights weights;
    Weights slope, mean, variance; /* Adam's */
    int steps;
    int parts_of[NETWORK_ROWS][PART_KINDS];
} Model;

/* As in a Learner. */
void five_start(void *data, const void *network, ttt_random *random);
void five_step(void *data, float rate);
void five_finish(const void *data, void *network);

#endif
