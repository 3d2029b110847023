#include "trainer/symmetry.h"
#include "trainer/ultimate/games.h"
#include "trainer/ultimate/model.h"

typedef struct {
    float points;
    ttt_bitboard board;
    ttt_square best;
    bool chosen; /* or else every move loses */
} Sample;

static bool takes(ttt_board board) {
    return ttt_board_equal(board, ttt_board_ultimate());
}

static ttt_square square_of(int cell) {
    int small = ttt_small_board_of(cell), place = 0;
    while (ttt_cell_at(small, place) != cell) place++;
    return (ttt_square){(uint8_t)small, (uint8_t)place};
}

static void sample(Transcript *game, void *samples) {
    const ttt_grids *grids = ttt_grids_get();
    ttt_position empty = ttt_position_new(game->board);
    ttt_bitboard board = ttt_bitboard_from(grids, &empty);
    Sample *next = samples;
    for (const Step *step = game->steps; step < game->steps + game->count; step++) {
        if (step->searched)
            *next++ = (Sample){0, board, square_of(step->best), step->score > HOPELESS_SCORE};
        ttt_bitboard_play(grids, &board, square_of(step->played));
    }
}

/* Each set of places, in each of the grid's images. */
static uint16_t images[MOST_IMAGES][TTT_GRIDS];

static void start(void *model, const void *network, ttt_random *random) {
    for (int image = 0; image < MOST_IMAGES; image++)
        for (unsigned set = 1; set < TTT_GRIDS; set++)
            images[image][set] =
                (uint16_t)(images[image][set & (set - 1)] |
                           1U << cell_in_image(ttt_board_classic(), ttt_first_place(set), image));
    ultimate_start(model, network, random);
}

static uint8_t place_in(const uint16_t *image, int place) {
    return (uint8_t)ttt_first_place(image[1U << place]);
}

/* Only as much of it as the network sees. */
static ttt_bitboard board_in(const uint16_t *image, const ttt_bitboard *board) {
    ttt_bitboard new = {.won = {image[board->won[0]], image[board->won[1]]},
                        .live = image[board->live],
                        .open = image[board->open],
                        .turn = board->turn};
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        int moved = place_in(image, small);
        new.vacant[moved] = image[board->vacant[small]];
        for (int side = 0; side < 2; side++)
            new.marks[side][moved] = image[board->marks[side][small]];
    }
    return new;
}

/* The position is turned or mirrored at random, which makes eight of each. */
static void study(void *data, const void *item, bool learning, Marks *marks, ttt_random *random) {
    UltimateModel *model = data;
    const Sample *seen = item;
    const uint16_t *image = images[ttt_random_below(random, MOST_IMAGES)];
    ttt_bitboard board = board_in(image, &seen->board);
    ttt_square moves[TTT_ULTIMATE_CELLS],
        best = {place_in(image, seen->best.small), place_in(image, seen->best.place)};
    int count = ttt_bitboard_legal(&board, moves), index = -1;
    for (int i = 0; seen->chosen && count > 1 && i < count; i++)
        if (square_number(moves[i]) == square_number(best)) index = i;
    ultimate_gradient_add(&model->net, &board, seen->points, index, marks,
                          learning ? &model->slope : NULL);
}

const Learner ULTIMATE_LEARNER = {
    .network_size = sizeof(ttt_ultimate_network),
    .sample_size = sizeof(Sample),
    .model_size = sizeof(UltimateModel),
    .batch = 2048,
    .first_rate = 0.004F,
    .convert = ttt_ultimate_network_convert,
    .teach = ultimate_teach,
    .play_pair = ultimate_play_pair,
    .takes = takes,
    .sample = sample,
    .start = start,
    .study = study,
    .step = ultimate_step,
    .finish = ultimate_finish,
};
