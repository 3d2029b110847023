#include "support/stage.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"

enum { LONG_AGO_MS = 10000, MARGIN = 12 };

Stage *stage_open(Size size) {
    Stage *stage = calloc(1, sizeof *stage);
    if (!stage) abort();
    stage->size = size;
    stage->painter.typesetter = typesetter_open();
    stage->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.w, size.h);
    return stage;
}

void stage_close(Stage *stage) {
    painter_close(&stage->painter);
    typesetter_close(stage->painter.typesetter);
    cairo_surface_destroy(stage->surface);
    free(stage);
}

int stage_cell(const Stage *stage, const char *square) {
    ttt_board board = stage->table.match.position.board;
    return (int)(strtol(square + 1, NULL, 10) - 1) * board.width + square[0] - 'a';
}

void stage_play(Stage *stage, int cell, Mood mood) {
    BoardView *view = &stage->view;
    cell = ttt_position_landing(&stage->table.match.position, cell);
    if (ttt_table_apply(&stage->table, (ttt_action){TTT_PLACE, cell}, view->now)) abort();
    stage->placed_at[cell] = view->ended_at = view->now;
    view->mood = ttt_match_is_over(&stage->table.match) ? mood : MOOD_NONE;
}

void stage_set(Stage *stage, const char *board_name, const char *moves) {
    ttt_board board;
    if (!ttt_board_parse(board_name, &board)) abort();
    ttt_setup setup = ttt_setup_usual(board);
    stage->table = ttt_table_new(&setup, 1);
    stage->interaction = (Interaction){0};
    stage->view = (BoardView){.table = &stage->table,
                              .placed_at = stage->placed_at,
                              .placing = 1,
                              .coordinates = board.width > 3,
                              .pointed = TTT_NO_CELL,
                              .suggested = TTT_NO_CELL};
    for (; *moves; moves += strspn(moves, " ")) {
        stage_play(stage, stage_cell(stage, moves), MOOD_NONE);
        moves += strcspn(moves, " ");
    }
    stage->view.now = LONG_AGO_MS;
    stage_build(stage);
}

void stage_play_at_random(Stage *stage, int count, uint64_t seed) {
    ttt_random random = {seed};
    const ttt_position *position = &stage->table.match.position;
    for (int moves[TTT_MAX_CELLS]; count > 0 && !position->result; count--)
        stage_play(stage, moves[ttt_random_below(&random, ttt_position_legal(position, moves))],
                   MOOD_NONE);
    stage->view.now += LONG_AGO_MS;
}

const Widget *stage_square(const Stage *stage, const char *square) {
    return screen_find(&stage->screen, "cell.0") + stage_cell(stage, square);
}

void stage_point(Stage *stage, const char *square) {
    const Widget *cell = stage_square(stage, square);
    interaction_point(&stage->interaction, rect_centre(cell->rect));
    stage->view.pointed = cell->message.value;
}

void stage_build(Stage *stage) {
    Screen *screen = &stage->screen;
    screen_begin(screen, "stage", stage->size, 100);
    stage->view.position = stage->table.match.position;
    Box window = {0, 0, stage->size.w / screen->scale, stage->size.h / screen->scale};
    add_board(screen, &stage->view, box_inset(window, MARGIN, MARGIN));
    for (int i = 0; stage->still && i < screen->count; i++) screen->widgets[i].motion = (Motion){0};
}

void stage_paint(Stage *stage) {
    Frame frame = {.screen = &stage->screen,
                   .interaction = &stage->interaction,
                   .theme = stage->theme,
                   .density = 1,
                   .now = stage->view.now};
    cairo_region_destroy(painter_paint(&stage->painter, stage->surface, &frame));
}

void stage_show(Stage *stage, int after_ms) {
    stage->view.now += after_ms;
    stage_build(stage);
    stage_paint(stage);
}

Colour stage_pixel(const Stage *stage, Point point) {
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(stage->surface);
    return pixels[point.y * stage->size.w + point.x] & 0xffffff;
}
