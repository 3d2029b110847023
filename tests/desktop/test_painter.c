#include <stdlib.h>

#include "desktop/view/painter.h"
#include "support/player.h"
#include "support/test.h"

/* Paints the game, and returns how many pixels were painted. */
static int paint(Painter *painter, cairo_surface_t *surface, double density) {
    Frame frame = {&game.screen, &game.interaction, game.app.settings.theme, density, game.app.now};
    cairo_region_t *damage = painter_paint(painter, surface, &frame);
    int area = 0;
    for (int i = 0; i < cairo_region_num_rectangles(damage); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(damage, i, &part);
        area += part.width * part.height;
    }
    cairo_region_destroy(damage);
    return area;
}

/* Clipping moves cairo's anti-aliasing by a few levels; anything left behind is far stronger. */
static void assert_alike(cairo_surface_t *a, cairo_surface_t *b, int step) {
    const uint32_t *left = (const void *)cairo_image_surface_get_data(a);
    const uint32_t *right = (const void *)cairo_image_surface_get_data(b);
    int width = cairo_image_surface_get_width(a), height = cairo_image_surface_get_height(a);
    for (int i = 0; i < width * height; i++)
        for (int shift = 0; left[i] != right[i] && shift < 24; shift += 8)
            if (abs((int)(left[i] >> shift & 0xff) - (int)(right[i] >> shift & 0xff)) > 24)
                fail_msg("step %d on %s: stale pixel at %d,%d", step, game.screen.name, i % width,
                         i / width);
}

TEST(painting_the_changes_gives_the_same_picture_as_painting_all) {
    static Painter changes, all;
    changes.typesetter = all.typesetter = typesetter_open();
    cairo_surface_t *kept = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 720);
    cairo_surface_t *fresh = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 720);
    ttt_random random = {3};
    open_game();
    controller_resize(&game, (Size){400, 480});
    for (int step = 0; step < 800; step++) {
        fidget(&random);
        all.valid = false;
        paint(&changes, kept, 1.5);
        paint(&all, fresh, 1.5);
        assert_alike(kept, fresh, step);
    }
    cairo_surface_destroy(kept);
    cairo_surface_destroy(fresh);
    typesetter_close(all.typesetter);
}

TEST(a_still_screen_paints_nothing_and_a_hover_one_cell) {
    static Painter painter;
    painter.typesetter = typesetter_open();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 760, 700);
    open_game();
    assert_int_equal(paint(&painter, surface, 1), 760 * 700);
    wait_ms(1000);
    assert_int_equal(paint(&painter, surface, 1), 0);
    Rect cell = widget("cell.4")->rect;
    interaction_point(&game.interaction, rect_centre(cell));
    assert_in_range(paint(&painter, surface, 1), cell.w * cell.h, 2 * cell.w * cell.h);
    cairo_surface_destroy(surface);
    typesetter_close(painter.typesetter);
}

TEST(the_move_that_ends_a_game_leaves_the_rest_of_the_board_unpainted) {
    static Painter painter;
    painter.typesetter = typesetter_open();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1120, 660);
    open_table("gomoku", PERSON);
    click_squares("a1 a2 b1 b2 c1 c2 d1 d2");
    wait_ms(1000);
    paint(&painter, surface, 1);
    click_squares("e1");
    Rect board = first_of_kind(WIDGET_BOARD)->rect;
    assert_in_range(paint(&painter, surface, 1), 1, board.w * board.h);
    cairo_surface_destroy(surface);
    painter_close(&painter);
    typesetter_close(painter.typesetter);
}

/* Plays at random, and paints frames in the middle of each mark's motion. */
static void check_frames(Painter *changes, Painter *all, const char *board) {
    cairo_surface_t *kept = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 480);
    cairo_surface_t *fresh = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 480);
    ttt_random random = {5};
    open_table(board, PERSON);
    controller_resize(&game, (Size){400, 480});
    changes->valid = false;
    for (int step = 0; step < 200; step++) {
        int cell = ttt_random_below(&random, ttt_board_cells(game.screen.board));
        if (step % 3 == 0) controller_point(&game, rect_centre(widget("cell.0")[cell].rect));
        if (step % 5 == 0) play_at_random(&random, 1);
        if (step % 47 == 0) press_ctrl('z');
        wait_ms(45);
        all->valid = false;
        paint(changes, kept, 1);
        paint(all, fresh, 1);
        assert_alike(kept, fresh, step);
    }
    cairo_surface_destroy(kept);
    cairo_surface_destroy(fresh);
}

TEST(marks_that_fall_or_fade_leave_no_trail) {
    static Painter changes, all;
    changes.typesetter = all.typesetter = typesetter_open();
    check_frames(&changes, &all, "four-in-a-row");
    check_frames(&changes, &all, "vanishing");
    typesetter_close(all.typesetter);
}

RUN_TESTS(CASE(the_move_that_ends_a_game_leaves_the_rest_of_the_board_unpainted),
          CASE(marks_that_fall_or_fade_leave_no_trail),
          CASE(painting_the_changes_gives_the_same_picture_as_painting_all),
          CASE(a_still_screen_paints_nothing_and_a_hover_one_cell))
