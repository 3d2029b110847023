#include "trainer/five/gradient.h"

#include <math.h>

static const float CLIP = (float)MOST_FEATURE / FEATURE_ONE;

typedef struct {
    int cell;
    uint16_t rows[TTT_DIRECTIONS][2]; /* the view of the side to move first */
    float features[FEATURES];
    float move_slope; /* of the loss, with the cell's promise */
} Cell;

/* One pass through the network. */
typedef struct {
    Cell cells[TTT_MAX_CELLS];
    int count;
    float sums[FEATURES], hidden[HIDDEN], ranking[FEATURES];
} Pass;

static void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    for (int i = 0; i < count; i++) to[i] += scale * from[i];
}

static float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

static void see_cell(const Net *net, const Sample *sample, const ttt_patterns *patterns,
                     const ttt_window_rows *rows, Cell *restrict cell) {
    ttt_places places = places_of(sample->width, cell->cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        ttt_place place = places.along[direction];
        unsigned window =
            window_at(patterns, FIVE - 1, sample->lines.along[direction][place.line], place.at);
        for (int other = 0; other < 2; other++)
            cell->rows[direction][other] = rows[window].of[sample->turn ^ other];
    }
    for (int other = 0; other < 2; other++) {
        for (int i = 0; i < CHANNELS; i++) {
            float sum = 0;
            for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
                sum += net->rows[cell->rows[direction][other]][i];
            cell->features[other * CHANNELS + i] = fminf(fmaxf(sum, 0), CLIP);
        }
    }
}

static float forward(const Net *net, const Sample *sample, Pass *pass) {
    const ttt_patterns *patterns = network_patterns();
    const ttt_window_rows *rows = ttt_network_rows();
    ttt_cells empty = sample->empty;
    for (int i = 0; i < FEATURES; i++) pass->sums[i] = 0;
    for (pass->count = 0; cells_any(empty); pass->count++) {
        Cell *cell = &pass->cells[pass->count];
        cells_take(&empty, &cell->cell);
        cell->move_slope = 0;
        see_cell(net, sample, patterns, rows, cell);
        add_scaled(pass->sums, cell->features, 1.0F / SUM_DIVISOR, FEATURES);
    }
    float score = head_score(&net->head, pass->sums, pass->hidden);
    head_ranking(&net->head, pass->hidden, pass->ranking);
    return score;
}

/* A softmax over the worthy moves. */
static void mark_moves(const Sample *sample, Pass *pass, Marks *marks) {
    float promises[TTT_MAX_CELLS], most = -1e30F, total = 0;
    Cell *moves[TTT_MAX_CELLS];
    int count = 0, best = 0;
    for (Cell *cell = pass->cells; cell < pass->cells + pass->count; cell++) {
        if (!cells_have(&sample->moves, cell->cell)) continue;
        if (cell->cell == sample->best) best = count;
        promises[count] = dot(cell->features, pass->ranking, FEATURES);
        most = fmaxf(most, promises[count]);
        moves[count++] = cell;
    }
    if (count == 0) return;
    float shortfall = most - promises[best];
    for (int i = 0; i < count; i++) total += promises[i] = expf(promises[i] - most);
    for (int i = 0; i < count; i++) moves[i]->move_slope = promises[i] / total - (float)(i == best);
    marks->move_loss += shortfall + logf(total);
    marks->moves_right += shortfall == 0;
    marks->moves++;
}

/* The reverse of layer_apply. */
static void layer_backward(const float *weights, const float *inputs, int in,
                           const float *output_slopes, int out, float *weight_slopes,
                           float *input_slopes) {
    add_scaled(weight_slopes + in * out, output_slopes, 1, out);
    for (int i = 0; i < in; i++) {
        add_scaled(weight_slopes + i * out, output_slopes, inputs[i], out);
        input_slopes[i] += dot(weights + i * out, output_slopes, out);
    }
}

static void cell_backward(const Cell *cell, const float *ranking, const float *sum_slopes,
                          Net *slope) {
    float slopes[FEATURES];
    for (int i = 0; i < FEATURES; i++) {
        float through = sum_slopes[i] / SUM_DIVISOR + cell->move_slope * ranking[i];
        slopes[i] = ((cell->features[i] > 0) & (cell->features[i] < CLIP)) ? through : 0;
    }
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        for (int other = 0; other < 2; other++)
            add_scaled(slope->rows[cell->rows[direction][other]], slopes + other * CHANNELS, 1,
                       CHANNELS);
}

static void backward(const ttt_head *head, const Pass *pass, float score_slope, Net *slope) {
    float ranking[FEATURES] = {0}, hidden[HIDDEN] = {0}, sums[FEATURES] = {0};
    for (int i = 0; i < pass->count; i++)
        add_scaled(ranking, pass->cells[i].features, pass->cells[i].move_slope, FEATURES);
    layer_backward((const float *)head->ranking, pass->hidden, HIDDEN, ranking, FEATURES,
                   (float *)slope->head.ranking, hidden);
    layer_backward(head->score, pass->hidden, HIDDEN, &score_slope, 1, slope->head.score, hidden);
    for (int i = 0; i < HIDDEN; i++) hidden[i] = pass->hidden[i] > 0 ? hidden[i] : 0;
    layer_backward((const float *)head->hidden, pass->sums, FEATURES, hidden, HIDDEN,
                   (float *)slope->head.hidden, sums);
    for (int i = 0; i < pass->count; i++)
        cell_backward(&pass->cells[i], pass->ranking, sums, slope);
}

void gradient_add(const Net *net, const Sample *sample, Marks *marks, Net *slope) {
    Pass pass;
    float score = forward(net, sample, &pass);
    marks->score_loss += log1p(exp((double)score)) - sample->points * score;
    marks->positions++;
    if (sample->best != TTT_NO_CELL) mark_moves(sample, &pass, marks);
    if (slope)
        backward(&net->head, &pass, SCORE_WEIGHT * (1 / (1 + expf(-score)) - sample->points),
                 slope);
}
