/* The network while it learns. Most windows are rare, so a row is a sum of parts that it shares
 * with windows like it, and only a small part is its own. */
#ifndef TTT_TRAINER_FIVE_MODEL_H
#define TTT_TRAINER_FIVE_MODEL_H

#include "core/random.h"
#include "engine/rows/five/network.h"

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
    ttt_head head;
} Weights;

enum { WEIGHTS = sizeof(Weights) / sizeof(float) };

/* The same numbers as the engine's network has, or a slope for each of them. */
typedef struct {
    float rows[NETWORK_ROWS][CHANNELS];
    ttt_head head;
} Net;

typedef struct {
    Weights weights;
    Weights slope, mean, variance; /* Adam's */
    int steps;
    int parts_of[NETWORK_ROWS][PART_KINDS];
} Model;

/* `model` is all zero. */
void model_start(Model *model, ttt_random *random);

/* The rows are rounded as the engine's are, so that learning makes up for it. */
void model_net(const Model *model, Net *net);
void model_network(const Model *model, ttt_network *network);

/* Takes a step down a slope. */
void model_learn(Model *model, const Net *slope, float rate);

#endif
