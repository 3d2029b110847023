/* The loops are written so that the compiler can turn them into vector instructions. */
#include "engine/rows/five/judge.h"

#include <string.h>

#include "engine/rows/scores.h"

enum { REACH = FIVE - 1, CACHE_LINE = 64, RANKING_ONE = 512, USUAL_PROMISE = 1 << 20 };

static const ttt_features NO_TILES[MOST_TILES_ACROSS];

static inline ttt_window_rows rows_at(const ttt_judge *judge, uint64_t line, int at) {
    return judge->rows[window_at(judge->patterns, REACH, line, at)];
}

static inline void count_cell(ttt_features *restrict tile, const ttt_features *restrict cell,
                              int16_t sign) {
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < CHANNELS; i++)
            tile->of[side][i] = (int16_t)(tile->of[side][i] + sign * clipped(cell->of[side][i]));
}

static void view_cell(ttt_judge *judge, const ttt_grid *grid, int cell, ttt_view *view) {
    ttt_features features = {0};
    ttt_places places = places_of(grid->width, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        ttt_place place = places.along[direction];
        ttt_window_rows rows = rows_at(judge, grid->lines.along[direction][place.line], place.at);
        for (int side = 0; side < 2; side++)
            add_row(features.of[side], judge->network->rows[rows.of[side]], CHANNELS);
    }
    count_cell(&view->tiles[judge->tile_of[cell]], &features, 1);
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
    for (int side = 0; side < 2; side++)
        judge->heads[side] = &network->heads[head_for(grid->patterns, side)];
    judge->across = tiles_along(grid->width);
    judge->down = tiles_along(grid->cells / grid->width);
    for (int cell = 0; cell < grid->cells; cell++)
        judge->tile_of[cell] = (uint8_t)(cell / grid->width / TILE_SIDE * judge->across +
                                         cell % grid->width / TILE_SIDE);
    *view = (ttt_view){0};
    ttt_cells empty = grid_threats(grid, 0, THREAT_NONE);
    for (int cell = 0; cells_take(&empty, &cell);) view_cell(judge, grid, cell, view);
}

static inline void move_along(ttt_judge *judge, const ttt_grid *grid, int cell, int direction,
                              ttt_place place, ttt_view *restrict view) {
    uint64_t before = grid->lines.along[direction][place.line];
    uint64_t after = before & ~room_bit(!grid->turn, place.at);
    for (uint64_t near = empties_near(after, place.at, REACH); near; near &= near - 1) {
        int at = first_place(near), changed = place_cell(place, cell, at);
        ttt_window_rows lost = rows_at(judge, before, at), gained = rows_at(judge, after, at);
        const ttt_features *old = &judge->stack[view->slots[changed]];
        ttt_features *new = &judge->stack[view->height],
                     *tile = &view->tiles[judge->tile_of[changed]];
        const ttt_network *network = judge->network;
        for (int side = 0; side < 2; side++)
            exchange_row(old->of[side], network->rows[lost.of[side]],
                         network->rows[gained.of[side]], new->of[side], tile->of[side], CHANNELS);
        view->slots[changed] = (uint16_t)view->height++;
    }
}

static inline void move(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before, int cell,
                        ttt_view *restrict after) {
    memcpy(after->tiles, before->tiles,
           (size_t)(judge->across * judge->down) * sizeof *before->tiles);
    memcpy(after->slots, before->slots, (size_t)grid->cells * sizeof *before->slots);
    after->height = before->height;
    count_cell(&after->tiles[judge->tile_of[cell]], &judge->stack[before->slots[cell]], -1);
    ttt_places places = places_of(grid->width, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        move_along(judge, grid, cell, direction, places.along[direction], after);
}

/* Nothing lies beyond the edge. */
static inline const ttt_features *row_of_tiles(const ttt_judge *judge, const ttt_view *view,
                                               int row) {
    return row >= 0 && row < judge->down ? &view->tiles[row * judge->across] : NO_TILES;
}

/* The inputs from one side's view. Regions reach over the edge, so that every tile is in four. */
static inline void pool(const ttt_judge *judge, const ttt_view *view, int side, bool fast,
                        float *restrict sum_inputs, float *restrict square_inputs) {
    uint16_t sums[CHANNELS] = {0};
    int32_t squares[CHANNELS / 2] = {0};
    for (int y = 0; y <= judge->down; y++) {
        const ttt_features *upper = row_of_tiles(judge, view, y - 1),
                           *lower = row_of_tiles(judge, view, y);
        int16_t left[CHANNELS] = {0}, region[CHANNELS];
        for (int x = 0; x < judge->across; x++) {
            for (int i = 0; i < CHANNELS; i++) {
                int16_t right = (int16_t)(upper[x].of[side][i] + lower[x].of[side][i]);
                sums[i] = (uint16_t)(sums[i] + lower[x].of[side][i]);
                region[i] = (int16_t)(left[i] + right);
                left[i] = right;
            }
            (fast ? add_squares_fast : add_squares)(squares, region, CHANNELS);
        }
        (fast ? add_squares_fast : add_squares)(squares, left, CHANNELS);
    }
    for (int i = 0; i < CHANNELS; i++) sum_inputs[i] = (float)sums[i] / (FEATURE_ONE * SUM_DIVISOR);
    for (int i = 0; i < CHANNELS / 2; i++)
        square_inputs[i] = (float)squares[i] / (FEATURE_ONE * FEATURE_ONE * SQUARE_DIVISOR);
}

static inline void score(const ttt_judge *judge, const ttt_view *view, int turn, bool fast,
                         ttt_opinion *restrict opinion) {
    float inputs[INPUTS], second[HIDDEN];
    for (int other = 0; other < 2; other++)
        pool(judge, view, turn ^ other, fast, inputs + other * CHANNELS,
             inputs + FEATURES + other * SQUARES / 2);
    opinion->score =
        (int)(head_score(judge->heads[turn], inputs, opinion->hidden, second) * SCORE_SCALE);
}

/* How the cells of one tile are ranked. */
typedef struct {
    int16_t weights[FEATURES];
    int bias;
} TileRanking;

static inline void rank_tile(const ttt_judge *judge, const ttt_view *view, int tile,
                             const int16_t *restrict ranking, TileRanking *restrict ranked) {
    int x = tile % judge->across, y = tile / judge->across;
    int16_t round[FEATURES] = {0};
    const ttt_features *rows[] = {row_of_tiles(judge, view, y - 1), row_of_tiles(judge, view, y),
                                  row_of_tiles(judge, view, y + 1)};
    for (int column = ttt_max(x - 1, 0); column <= ttt_min(x + 1, judge->across - 1); column++) {
        const int16_t *above = (const int16_t *)&rows[0][column],
                      *level = (const int16_t *)&rows[1][column],
                      *below = (const int16_t *)&rows[2][column];
        int16_t times = column == x ? 2 : 1;
        for (int i = 0; i < FEATURES; i++)
            round[i] = (int16_t)(round[i] + times * (above[i] + 2 * level[i] + below[i]));
    }
    for (int i = 0; i < FEATURES; i++) {
        round[i] = (int16_t)((uint16_t)round[i] / SURROUNDINGS_DIVISOR);
        ranked->weights[i] =
            (int16_t)(ranking[BY_CELL + i] + (ranking[BY_PRODUCT + i] * round[i] >> 5));
    }
    ranked->bias = weigh(ranking + BY_SURROUNDINGS, round, FEATURES);
}

static_assert(FEATURE_ONE == 1 << 5, "that shift divides by it");

static inline void rank(const ttt_judge *judge, const ttt_view *view, int turn,
                        const ttt_opinion *opinion, ttt_cells cells, ttt_moves *restrict moves) {
    float exact[RANKING];
    int16_t ranking[RANKING]; /* in the order of the sides, as the features are */
    head_ranking(judge->heads[turn], opinion->hidden, exact);
    for (int view_of = 0; view_of < RANKING / CHANNELS; view_of++)
        for (int i = 0; i < CHANNELS; i++)
            ranking[(turn ^ view_of) * CHANNELS + i] =
                (int16_t)(int)(exact[view_of * CHANNELS + i] * RANKING_ONE);
    TileRanking tiles[MOST_TILES];
    uint64_t wanted = 0;
    moves->count = 0;
    for (int cell = 0; cells_take(&cells, &cell); wanted |= UINT64_C(1) << judge->tile_of[cell])
        moves_add(moves, cell, USUAL_PROMISE);
    for (; wanted; wanted &= wanted - 1)
        rank_tile(judge, view, __builtin_ctzll(wanted), ranking, &tiles[__builtin_ctzll(wanted)]);
    for (int i = 0; i < moves->count; i++) {
        int cell = moves_cell(moves, i);
        const TileRanking *tile = &tiles[judge->tile_of[cell]];
        int sum = weigh_clipped(tile->weights, (const int16_t *)&judge->stack[view->slots[cell]],
                                FEATURES);
        moves_favour(moves, i, (tile->bias + sum) / (RANKING_ONE * FEATURE_ONE / PROMISE_ONE));
    }
}

TTT_FAST_PATH static void move_fast(ttt_judge *judge, const ttt_grid *grid, const ttt_view *before,
                                    int cell, ttt_view *after) {
    move(judge, grid, before, cell, after);
}

TTT_FAST_PATH static void score_fast(const ttt_judge *judge, const ttt_view *view, int turn,
                                     ttt_opinion *opinion) {
    score(judge, view, turn, true, opinion);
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
    if (judge->fast)
        score_fast(judge, view, turn, opinion);
    else
        score(judge, view, turn, false, opinion);
}

void ttt_judge_rank(const ttt_judge *judge, const ttt_view *view, int turn,
                    const ttt_opinion *opinion, ttt_cells cells, ttt_moves *moves) {
    (judge->fast ? rank_fast : rank)(judge, view, turn, opinion, cells, moves);
}
