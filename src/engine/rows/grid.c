#include "engine/rows/grid.h"

#include "core/random.h"

static const uint64_t TURN_KEY = UINT64_C(0xA5C3D2E1F0968778);

/* Where a cell is along one direction: which line, which bit of it, and how far to the next cell.
 */
typedef struct {
    int line, bit, step;
} Place;

typedef struct {
    Place along[TTT_DIRECTIONS];
} Places;

static Places places_of(const ttt_grid *grid, int cell) {
    int width = grid->width, column = cell % width, row = cell / width;
    return (Places){{{row, column, 1},
                     {column, row, width},
                     {column - row + TTT_MAX_SIDE - 1, column, 1 + width},
                     {column + row, column, 1 - width}}};
}

static inline ttt_line_pattern pattern_at(const ttt_grid *grid, int side, int direction, int line,
                                          int bit) {
    unsigned room = grid->room[side][direction][line];
    unsigned own = room & ~(unsigned)grid->room[!side][direction][line];
    int reach = grid->patterns->k - 1;
    return line_pattern(grid->patterns, own << reach >> bit, room << reach >> bit);
}

/* The bits of the empty cells that share a run of k with a place. */
static unsigned empty_neighbours(const ttt_grid *grid, int direction, Place place) {
    int k = grid->patterns->k;
    unsigned near = ((1U << (2 * k - 1)) - 1) << place.bit >> (k - 1) & ~(1U << place.bit);
    return near & grid->room[0][direction][place.line] & grid->room[1][direction][place.line];
}

static inline void list_cell(ttt_grid *grid, int side, int cell) {
    ttt_cell_pattern pattern = grid_pattern(grid, side, cell);
    grid->worth[side] += pattern.worth;
    cells_add(&grid->threats[side][pattern.threat], cell);
}

static inline void unlist_cell(ttt_grid *grid, int side, int cell) {
    ttt_cell_pattern pattern = grid_pattern(grid, side, cell);
    grid->worth[side] -= pattern.worth;
    cells_remove(&grid->threats[side][pattern.threat], cell);
}

static inline void reshape(ttt_grid *grid, int side, int cell, int direction, unsigned shape) {
    unsigned change = shape ^ shape_along(grid->shapes[side][cell], direction);
    if (!change) return;
    unlist_cell(grid, side, cell);
    grid->shapes[side][cell] ^= (uint16_t)(change << SHAPE_BITS * direction);
    list_cell(grid, side, cell);
}

static uint64_t mark_key(int side, int cell) {
    return ttt_random_next(&(ttt_random){(uint64_t)(2 * cell + side)});
}

static void mark_line(ttt_grid *grid, int side, int cell, int direction, Place place) {
    grid->potential[side] += pattern_at(grid, side, direction, place.line, place.bit).potential;
    grid->potential[!side] -= pattern_at(grid, !side, direction, place.line, place.bit).potential;
    grid->room[!side][direction][place.line] &= (uint16_t) ~(1U << place.bit);
    for (unsigned bits = empty_neighbours(grid, direction, place); bits; bits &= bits - 1) {
        int bit = __builtin_ctz(bits), neighbour = cell + (bit - place.bit) * place.step;
        for (int viewer = 0; viewer < 2; viewer++)
            reshape(grid, viewer, neighbour, direction,
                    pattern_at(grid, viewer, direction, place.line, bit).shape);
    }
}

static void mark(ttt_grid *grid, int side, int cell) {
    Places places = places_of(grid, cell);
    unlist_cell(grid, 0, cell);
    unlist_cell(grid, 1, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        mark_line(grid, side, cell, direction, places.along[direction]);
    grid->key ^= mark_key(side, cell);
    grid->empties--;
}

static void open_side(ttt_grid *grid, int side) {
    for (int cell = 0; cell < grid->empties; cell++) {
        Places places = places_of(grid, cell);
        list_cell(grid, side, cell);
        for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
            Place place = places.along[direction];
            ttt_line_pattern pattern = pattern_at(grid, side, direction, place.line, place.bit);
            reshape(grid, side, cell, direction, pattern.shape);
            grid->potential[side] += pattern.potential;
        }
    }
    grid->potential[side] /= grid->patterns->k; /* each run was counted at all of its cells */
}

static void make_room(ttt_grid *grid, int cell) {
    Places places = places_of(grid, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        Place place = places.along[direction];
        for (int side = 0; side < 2; side++)
            grid->room[side][direction][place.line] |= (uint16_t)(1U << place.bit);
    }
}

void ttt_grid_set(ttt_grid *grid, const ttt_position *position, ttt_patterns *patterns) {
    int cells = ttt_board_cells(position->board);
    *grid = (ttt_grid){.patterns = patterns, .width = position->board.width, .empties = cells};
    for (int cell = 0; cell < cells; cell++) make_room(grid, cell);
    open_side(grid, 0);
    open_side(grid, 1);
    for (int cell = 0; cell < cells; cell++)
        if (position->cells[cell] != TTT_NOBODY)
            mark(grid, position->cells[cell] == TTT_SECOND, cell);
    if (ttt_position_turn(position) == TTT_SECOND) ttt_grid_pass(grid);
}

void ttt_grid_play(ttt_grid *grid, int cell) {
    mark(grid, grid->turn, cell);
    ttt_grid_pass(grid);
}

void ttt_grid_pass(ttt_grid *grid) {
    grid->turn = !grid->turn;
    grid->key ^= TURN_KEY;
}

uint64_t ttt_grid_key_after(const ttt_grid *grid, int cell) {
    return grid->key ^ mark_key(grid->turn, cell) ^ TURN_KEY;
}

ttt_cells ttt_grid_wins_after(const ttt_grid *grid, int side, int cell) {
    ttt_cells wins = {0};
    Places places = places_of(grid, cell);
    int k = grid->patterns->k;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (shape_along(grid->shapes[side][cell], direction) < SHAPE_FOUR) continue;
        Place place = places.along[direction];
        unsigned room = grid->room[side][direction][place.line];
        unsigned empty = empty_neighbours(grid, direction, place);
        for (int start = ttt_max(0, place.bit - k + 1); start <= place.bit; start++) {
            unsigned run = ((1U << k) - 1) << start, gap = run & empty;
            if (!(run & ~room) && gap && !(gap & (gap - 1)))
                cells_add(&wins, cell + (__builtin_ctz(gap) - place.bit) * place.step);
        }
    }
    return wins;
}
