/* The loops are written so that the compiler can turn them into vector instructions. */
#include "engine/rows/five/judge.h"

#include <stddef.h>
#include <string.h>

#include "engine/processor.h"
#include "engine/vectors.h"
#include "engine/rows/scores.h"

enum { REACH = FIVE - 1, CACHE_LINE = 64, RANKING_ONE = 1024, USUAL_PROMISE = 1 << 20 };

static inline ttt_window_rows rows_at(const ttt_judge *judge, uint64_t line, int at) {
    return judge->rows[window_at(judge->patterns, REACH, line, at)];
}

static void view_cell(ttt_judge *judge, const ttt_grid *grid, int cell, ttt_view *view) {
    ttt_features features = {0};
    ttt_places places = places_of(grid->width, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        ttt_place place = places.along[direction];
        ttt_window_rows rows = rows_at(judge, grid->lines.along[direction][place.line], place.at);
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < CHANNELS; i++)
                features.of[side][i] =
                    (int16_t)(features.of[side][i] + judge->network->rows[rows.of[side]][i]);
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CHANNELS; i++) view->sums[side][i] += clipped(features.of[side][i]);
    view->slots[cell] = (uint16_t)view->height;
    judge->stack[view->height++] = features;
}

void ttt_judge_start(ttt_judge *judge, const ttt_network *network, bool portable,
                     const ttt_grid *grid, ttt_view *view) {
    judge->stack = (ttt_features *)((char *)judge->room + -(uintptr_t)judge->room % CACHE_LINE);
    judge->network = network;
    judge->patterns = network_patterns();
    judge->rows = ttt_network_rows();
    judge->fast = !portable && ttt_has_fast_path();
    *view = (ttt_view){0};
    ttt_cells empty = grid_threats(grid, 0, THREAT_NONE);
    for (int cell = 0; cells_take(&empty, &cell);) view_cell(judge, grid, cell, view);
}

static inline void move_along(ttt_judge *judge, const ttt_grid *grid, int cell, int direction,
                              ttt_place place, ttt_view *restrict view,
                              ttt_features *restrict change) {
    uint64_t before = grid->lines.along[direction][place.line];
    uint64_t after = before & ~room_bit(!grid->turn, place.at);
    for (uint64_t near = empties_near(after, place.at, REACH); near; near &= near - 1) {
        int at = first_place(near);
        ttt_window_rows lost = rows_at(judge, before, at), gained = rows_at(judge, after, at);
        uint16_t *slot = &view->slots[place_cell(place, cell, at)];
        const ttt_features *old = &judge->stack[*slot];
        ttt_features *new = &judge->stack[view->height];
        const ttt_network *network = judge->network;
        for (int side = 0; side < 2; side++)
            exchange_row(old->of[side], network->rows[lost.of[side]],
                         network->rows[gained.of[side]], new->of[side], change->of[side]);
        *slot = (uint16_t)view->height++;
    }
}

static inline void move(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before, int cell,
                        ttt_view *restrict after) {
    memcpy(after, before, offsetof(ttt_view, slots) + (size_t)grid->cells * sizeof *before->slots);
    const ttt_features *taken = &judge->stack[before->slots[cell]];
    ttt_features change; /* in the sums, gathered in 16 bits for speed */
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CHANNELS; i++)
            change.of[side][i] = (int16_t)-clipped(taken->of[side][i]);
    ttt_places places = places_of(grid->width, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        move_along(judge, grid, cell, direction, places.along[direction], after, &change);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CHANNELS; i++) after->sums[side][i] += change.of[side][i];
}

static inline void score(const ttt_judge *judge, const ttt_view *view, int turn,
                         ttt_opinion *restrict opinion) {
    float sums[FEATURES];
    for (int other = 0; other < 2; other++)
        for (int i = 0; i < CHANNELS; i++)
            sums[other * CHANNELS + i] =
                (float)view->sums[turn ^ other][i] / (FEATURE_ONE * SUM_DIVISOR);
    opinion->score = (int)(head_score(&judge->network->head, sums, opinion->hidden) * SCORE_SCALE);
}

static inline void rank(const ttt_judge *judge, const ttt_view *view, int turn,
                        const ttt_opinion *opinion, ttt_cells cells, ttt_moves *restrict moves) {
    float ranking[FEATURES];
    int16_t weights[FEATURES]; /* in the order of the sides, as the features are */
    head_ranking(&judge->network->head, opinion->hidden, ranking);
    for (int other = 0; other < 2; other++)
        for (int i = 0; i < CHANNELS; i++)
            weights[(turn ^ other) * CHANNELS + i] =
                (int16_t)(int)(ranking[other * CHANNELS + i] * RANKING_ONE);
    moves->count = 0;
    for (int cell = 0; cells_take(&cells, &cell);) {
        const int16_t *features = (const int16_t *)&judge->stack[view->slots[cell]];
        int sum = weigh_features(weights, features);
        moves_add(moves, cell, USUAL_PROMISE + sum / (RANKING_ONE * FEATURE_ONE / PROMISE_ONE));
    }
}

TTT_FAST_PATH static void move_fast(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before,
                                    int cell, ttt_view *after) {
    move(judge, grid, before, cell, after);
}

TTT_FAST_PATH static void score_fast(const ttt_judge *judge, const ttt_view *view, int turn,
                                     ttt_opinion *opinion) {
    score(judge, view, turn, opinion);
}

TTT_FAST_PATH static void rank_fast(const ttt_judge *judge, const ttt_view *view, int turn,
                                    const ttt_opinion *opinion, ttt_cells cells, ttt_moves *moves) {
    rank(judge, view, turn, opinion, cells, moves);
}

void ttt_judge_move(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before, int cell,
                    ttt_view *after) {
    (judge->fast ? move_fast : move)(judge, grid, before, cell, after);
}

void ttt_judge_score(const ttt_judge *judge, const ttt_view *view, int turn, ttt_opinion *opinion) {
    (judge->fast ? score_fast : score)(judge, view, turn, opinion);
}

void ttt_judge_rank(const ttt_judge *judge, const ttt_view *view, int turn,
                    const ttt_opinion *opinion, ttt_cells cells, ttt_moves *moves) {
    (judge->fast ? rank_fast : rank)(judge, view, turn, opinion, cells, moves);
}
