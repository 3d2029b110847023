#include "trainer/five/sample.h"

#include "trainer/five/player.h"

static_assert((int)TRANSCRIPT_SCALE == SCORE_SCALE && HOPELESS_SCORE == -SCORE_DECIDED,
              "a transcript has the search's own scores");

static Sample sample_of(const ttt_grid *grid, const Step *step) {
    ttt_cells moves = worthy_moves(grid);
    bool chosen =
        cells_have(&moves, step->best) && cells_several(moves) && step->score > HOPELESS_SCORE;
    return (Sample){.width = grid->width,
                    .height = grid->cells / grid->width,
                    .turn = grid->turn,
                    .head = head_for(grid->patterns, grid->turn),
                    .best = chosen ? step->best : TTT_NO_CELL,
                    .empty = grid_threats(grid, 0, THREAT_NONE),
                    .moves = moves,
                    .lines = grid->lines};
}

void five_sample(Transcript *game, void *samples) {
    Sample *next = samples;
    ttt_position empty = ttt_position_new(game->board);
    ttt_grid grid;
    ttt_grid_set(&grid, &empty);
    for (Step *step = game->steps; step < game->steps + game->count; step++) {
        step->searched &= !grid_has(&grid, !grid.turn, THREAT_WIN);
        if (step->searched) *next++ = sample_of(&grid, step);
        ttt_grid_play(&grid, step->played);
    }
}
