#include "trainer/five/gradient.h"

#include <string.h>

#include "engine/vectors.h"

/* Tiles have a border of empty ones. */
enum { TILES = (MOST_TILES_ACROSS + 2) * (MOST_TILES_ACROSS + 2) };

static const float CLIP = (float)MOST_FEATURE / FEATURE_ONE;

typedef struct {
    _Alignas(CHANNELS) float features[FEATURES];
    uint16_t rows[2][TTT_DIRECTIONS]; /* the view of the side to move first */
    int tile;
    float move_slope; /* of the loss, with the cell's promise */
    bool is_move;
} Cell;

typedef struct {
    _Alignas(CACHE_LINE) float of[TILES][FEATURES];
} Tiles;

/* One pass through the network. */
typedef struct {
    Cell cells[TTT_MAX_CELLS];
    int count, best;
    int stride, tile_count;
    Tiles tiles, round, weights; /* the last rank the cells of each tile */
    float inputs[INPUTS], hidden[HIDDEN], second[HIDDEN], ranking[RANKING];
} Pass;

static void clear(const Pass *pass, Tiles *tiles) {
    memset(tiles, 0, pass->tile_count * sizeof *tiles->of);
}

/* The sum of the four regions that each tile is in. It means nothing on the border. */
static void surround(const Pass *pass, const Tiles *restrict tiles, Tiles *restrict round) {
    Tiles across;
    int stride = pass->stride, last = pass->tile_count - 1;
    clear(pass, round);
    for (int tile = 1; tile < last; tile++)
        for (int i = 0; i < FEATURES; i++)
            across.of[tile][i] =
                tiles->of[tile - 1][i] + 2 * tiles->of[tile][i] + tiles->of[tile + 1][i];
    for (int tile = stride + 1; tile < last - stride; tile++)
        for (int i = 0; i < FEATURES; i++)
            round->of[tile][i] =
                across.of[tile - stride][i] + 2 * across.of[tile][i] + across.of[tile + stride][i];
}

static void list_cells(const Sample *sample, Pass *pass) {
    const ttt_patterns *patterns = network_patterns();
    const ttt_window_rows *rows = ttt_network_rows();
    ttt_cells empty = sample->empty;
    pass->count = 0;
    for (int number = 0; cells_take(&empty, &number); pass->count++) {
        Cell *cell = &pass->cells[pass->count];
        ttt_places places = places_of(sample->width, number);
        for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
            ttt_place place = places.along[direction];
            unsigned window =
                window_at(patterns, FIVE - 1, sample->lines.along[direction][place.line], place.at);
            for (int other = 0; other < 2; other++)
                cell->rows[other][direction] = rows[window].of[sample->turn ^ other];
        }
        cell->tile = (number / sample->width / TILE_SIDE + 1) * pass->stride +
                     number % sample->width / TILE_SIDE + 1;
        cell->move_slope = 0;
        cell->is_move = cells_have(&sample->moves, number);
        if (number == sample->best) pass->best = pass->count;
    }
}

static void see_cell(const Net *net, Cell *restrict cell) {
    for (int other = 0; other < 2; other++) {
        const uint16_t *rows = cell->rows[other];
        for (int i = 0; i < CHANNELS; i++) {
            float sum = net->rows[rows[0]][i] + net->rows[rows[1]][i] + net->rows[rows[2]][i] +
                        net->rows[rows[3]][i];
            cell->features[other * CHANNELS + i] = fminf(fmaxf(sum, 0), CLIP);
        }
    }
}

/* A tile times its surroundings, summed over the board, is the sum of the regions' squares. */
static void pool(Pass *pass) {
    float sums[FEATURES] = {0}, squares[FEATURES] = {0};
    surround(pass, &pass->tiles, &pass->round);
    for (int tile = pass->stride; tile < pass->tile_count - pass->stride; tile++)
        for (int i = 0; i < FEATURES; i++) {
            sums[i] += pass->tiles.of[tile][i];
            squares[i] += pass->tiles.of[tile][i] * pass->round.of[tile][i];
        }
    for (int i = 0; i < FEATURES; i++) pass->inputs[i] = sums[i] / SUM_DIVISOR;
    for (int i = 0; i < SQUARES; i++)
        pass->inputs[FEATURES + i] = (squares[2 * i] + squares[2 * i + 1]) / SQUARE_DIVISOR;
}

static float forward(const Net *net, const Sample *sample, Pass *pass) {
    pass->stride = tiles_along(sample->width) + 2;
    pass->tile_count = pass->stride * (tiles_along(sample->height) + 2);
    list_cells(sample, pass);
    clear(pass, &pass->tiles);
    for (Cell *cell = pass->cells; cell < pass->cells + pass->count; cell++) {
        see_cell(net, cell);
        add_scaled(pass->tiles.of[cell->tile], cell->features, 1, FEATURES);
    }
    pool(pass);
    const ttt_head *head = &net->heads[sample->head];
    float score = head_score(head, pass->inputs, pass->hidden, pass->second);
    head_ranking(head, pass->hidden, pass->ranking);
    for (int tile = pass->stride; tile < pass->tile_count - pass->stride; tile++)
        for (int i = 0; i < FEATURES; i++)
            pass->weights.of[tile][i] = pass->ranking[BY_CELL + i] + pass->ranking[BY_PRODUCT + i] *
                                                                         pass->round.of[tile][i] /
                                                                         SURROUNDINGS_DIVISOR;
    return score;
}

static void mark_ranking(Pass *pass, Marks *marks) {
    float promises[TTT_MAX_CELLS];
    Cell *moves[TTT_MAX_CELLS];
    int count = 0, best = 0;
    for (Cell *cell = pass->cells; cell < pass->cells + pass->count; cell++) {
        if (!cell->is_move) continue;
        if (cell == &pass->cells[pass->best]) best = count;
        promises[count] =
            dot(cell->features, pass->weights.of[cell->tile], FEATURES) +
            dot(pass->round.of[cell->tile], pass->ranking + BY_SURROUNDINGS, FEATURES) /
                SURROUNDINGS_DIVISOR;
        moves[count++] = cell;
    }
    mark_moves(promises, count, best, marks);
    for (int i = 0; i < count; i++) moves[i]->move_slope = promises[i];
}

/* The reverse of layer_apply. */
static void layer_backward(const float *weights, const float *inputs, int in,
                           const float *output_slopes, int out, float *weight_slopes,
                           float *input_slopes) {
    add_scaled(weight_slopes + in * out, output_slopes, 1, out);
    for (int i = 0; i < in; i++) {
        if (inputs[i] == 0) continue; /* it was cut off, so nothing flows back */
        add_scaled(weight_slopes + i * out, output_slopes, inputs[i], out);
        input_slopes[i] += dot(weights + i * out, output_slopes, out);
    }
}

/* Gives the slopes with the ranking, and with the tiles by way of their surroundings. */
static void ranking_backward(const Pass *pass, float *restrict ranking, Tiles *tile_slopes) {
    Tiles round_slopes;
    float totals[TILES] = {0};
    clear(pass, &round_slopes);
    for (const Cell *cell = pass->cells; cell < pass->cells + pass->count; cell++) {
        if (!cell->is_move) continue;
        add_scaled(round_slopes.of[cell->tile], cell->features, cell->move_slope, FEATURES);
        totals[cell->tile] += cell->move_slope;
    }
    for (int tile = pass->stride; tile < pass->tile_count - pass->stride; tile++)
        for (int i = 0; i < FEATURES; i++) {
            float round = pass->round.of[tile][i] / SURROUNDINGS_DIVISOR,
                  features = round_slopes.of[tile][i];
            ranking[BY_CELL + i] += features;
            ranking[BY_SURROUNDINGS + i] += totals[tile] * round;
            ranking[BY_PRODUCT + i] += features * round;
            round_slopes.of[tile][i] = (totals[tile] * pass->ranking[BY_SURROUNDINGS + i] +
                                        features * pass->ranking[BY_PRODUCT + i]) /
                                       SURROUNDINGS_DIVISOR;
        }
    surround(pass, &round_slopes, tile_slopes);
}

static void head_backward(const ttt_head *head, const Pass *pass, float score_slope,
                          const float *ranking, ttt_head *slope, float *inputs) {
    float hidden[HIDDEN] = {0}, second[HIDDEN];
    slope->score[HIDDEN] += score_slope;
    for (int i = 0; i < HIDDEN; i++) {
        slope->score[i] += score_slope * (pass->hidden[i] + pass->second[i]);
        hidden[i] = pass->hidden[i] > 0 ? score_slope * head->score[i] : 0;
        second[i] = pass->second[i] > 0 ? score_slope * head->score[i] : 0;
    }
    layer_backward((const float *)head->second, pass->hidden, HIDDEN, second, HIDDEN,
                   (float *)slope->second, hidden);
    layer_backward((const float *)head->ranking, pass->hidden, HIDDEN, ranking, RANKING,
                   (float *)slope->ranking, hidden);
    layer_backward((const float *)head->hidden, pass->inputs, INPUTS, hidden, HIDDEN,
                   (float *)slope->hidden, inputs);
}

static void cell_backward(const Cell *cell, const float *weights, const float *tile_slopes,
                          Net *slope) {
    float slopes[FEATURES];
    for (int i = 0; i < FEATURES; i++) {
        float through = tile_slopes[i] + cell->move_slope * weights[i];
        slopes[i] = ((cell->features[i] > 0) & (cell->features[i] < CLIP)) ? through : 0;
    }
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        for (int other = 0; other < 2; other++)
            add_scaled(slope->rows[cell->rows[other][direction]], slopes + other * CHANNELS, 1,
                       CHANNELS);
}

static void backward(const Net *net, int head, const Pass *pass, float score_slope, Net *slope) {
    float ranking[RANKING] = {0}, inputs[INPUTS] = {0}, squares[FEATURES];
    Tiles tiles;
    ranking_backward(pass, ranking, &tiles);
    head_backward(&net->heads[head], pass, score_slope, ranking, &slope->heads[head], inputs);
    for (int i = 0; i < FEATURES; i++) squares[i] = 2 * inputs[FEATURES + i / 2] / SQUARE_DIVISOR;
    for (int tile = pass->stride; tile < pass->tile_count - pass->stride; tile++)
        for (int i = 0; i < FEATURES; i++)
            tiles.of[tile][i] += inputs[i] / SUM_DIVISOR + squares[i] * pass->round.of[tile][i];
    for (const Cell *cell = pass->cells; cell < pass->cells + pass->count; cell++)
        cell_backward(cell, pass->weights.of[cell->tile], tiles.of[cell->tile], slope);
}

void gradient_add(const Net *net, const Sample *sample, Marks *marks, Net *slope) {
    Pass pass;
    float score_slope = mark_score(forward(net, sample, &pass), sample->points, marks);
    if (sample->best != TTT_NO_CELL) mark_ranking(&pass, marks);
    if (slope) backward(net, sample->head, &pass, score_slope, slope);
}
