/* How boards look in every theme, judged by their pixels. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/widgets/board_pictures.h"
#include "support/stage.h"
#include "support/test.h"

enum { SIDE = 480, PIXELS = SIDE * SIDE, DUNE = 5, LONG_AFTER_MS = 5000 };

#define BEFORE_A_WIN "b2 a1 c1 b1"
/* Its last move, d6, wins the middle board. */
#define SMALL_BOARD_WON                                                                            \
    "e4 f2 h5 e5 f6 g7 b1 d1 b2 f4 i1 i2 i4 h1 d2 c5 h6 f8 g6 b9 f9 i7 g3 b8 f5 d6"

static const Rect WHOLE = {0, 0, SIDE, SIDE};

static Stage *stage;

typedef struct {
    uint32_t pixels[PIXELS];
} Shot;

static Shot before, after;

static void close_stage(void) {
    stage_close(stage);
}

static void set(int theme, const char *board, const char *moves) {
    if (!stage) {
        stage = stage_open((Size){SIDE, SIDE});
        atexit(close_stage);
    }
    stage->theme = theme;
    stage->still = false;
    stage_set(stage, board, moves);
}

static void keep(Shot *shot) {
    memcpy(shot->pixels, cairo_image_surface_get_data(stage->surface), sizeof shot->pixels);
}

static void shoot(Shot *shot, int after_ms) {
    stage_show(stage, after_ms);
    keep(shot);
}

static int distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; a != b && shift < 24; shift += 8)
        most = ttt_max(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

/* The share of a rect's pixels that plainly differ between two shots. */
static double changed(const Shot *a, const Shot *b, Rect rect) {
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            count += distance(a->pixels[y * SIDE + x], b->pixels[y * SIDE + x]) > 24;
    return (double)count / (rect.w * rect.h);
}

static void expect_change(Rect rect, double least, double most, const char *what) {
    double share = changed(&before, &after, rect);
    if (share < least || share > most)
        fail_msg("%s: %s changes %.3f of the pixels", PALETTES[stage->theme].name, what, share);
}

static const Widget *first_of(WidgetKind kind) {
    for (int i = 0; i < stage->screen.count; i++)
        if (stage->screen.widgets[i].kind == kind) return &stage->screen.widgets[i];
    fail_msg("no widget of kind %d", kind);
    return stage->screen.widgets;
}

/* Keeps only where the picture has edges, so that a change of colour alone is no difference. */
static void keep_edges(Shot *shot) {
    for (int i = 0; i < PIXELS - SIDE - 1; i++)
        shot->pixels[i] = distance(shot->pixels[i], shot->pixels[i + SIDE + 1]) > 4 ? 0xffffff : 0;
    memset(&shot->pixels[PIXELS - SIDE - 1], 0, (SIDE + 1) * sizeof *shot->pixels);
}

static double unshared_edges(const Shot *a, const Shot *b) {
    int either = 0;
    for (int i = 0; i < PIXELS; i++) either += a->pixels[i] || b->pixels[i];
    return changed(a, b, WHOLE) * PIXELS / either;
}

TEST(no_two_themes_look_alike_even_without_their_colours) {
    static Shot shots[THEME_COUNT];
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "classic", "b2 a1 c1 c2");
        shoot(&shots[theme], 0);
        keep_edges(&shots[theme]);
        for (int other = 0; other < theme; other++)
            if (unshared_edges(&shots[theme], &shots[other]) < 0.4)
                fail_msg("%s looks like %s", PALETTES[theme].name, PALETTES[other].name);
    }
}

static double lightness_at(const char *square) {
    return colour_contrast(stage_pixel(stage, rect_centre(stage_square(stage, square)->rect)), 0);
}

TEST(stones_are_black_and_white_by_the_screens_choice) {
    set(DUNE, "gomoku", "h8 i8 a1");
    stage_show(stage, 0);
    assert_true(lightness_at("h8") < 2.5 && lightness_at("i8") > 15);
    stage->screen.black_seat = 1;
    stage_paint(stage);
    assert_true(lightness_at("i8") < 2.5 && lightness_at("h8") > 15);
}

TEST(in_a_picture_the_side_that_began_is_black) {
    set(DUNE, "classic", "");
    ttt_match *match = &stage->table.match;
    assert_int_equal(ttt_match_apply(match, (ttt_action){TTT_SWITCH_STARTER, 0}, 0), 0);
    stage_play(stage, 4, MOOD_NONE);
    stage->screen.count = 0;
    add_picture(&stage->screen, (Box){20, 20, 150, 150}, match, match->starter);
    stage_paint(stage);
    assert_true(
        colour_contrast(stage_pixel(stage, rect_centre(first_of(WIDGET_PICTURE)->rect)), 0) < 2.5);
}

TEST(the_two_discs_differ_in_one_colour) {
    static const char *const BOARDS[] = {"classic", "four-in-a-row", "gomoku"};
    for (int i = 0; i < THEME_COUNT * TTT_COUNT(BOARDS); i++) {
        if (PALETTES[i % THEME_COUNT].material == MATERIAL_WOOD) continue;
        set(i % THEME_COUNT, BOARDS[i / THEME_COUNT], "b2");
        ttt_copy(stage->table.seats[0].mark, TTT_MARK_SIZE, "●");
        shoot(&before, 0);
        ttt_copy(stage->table.seats[0].mark, TTT_MARK_SIZE, "○");
        shoot(&after, 0);
        Rect cell = screen_find(&stage->screen, "cell.0")[stage->view.position.last].rect;
        expect_change(cell, 0.03, 1, "the second disc");
    }
}

/* Compares a square with how it looked, and then takes that as how it looks. */
static void expect_to_show(const char *square, const char *what) {
    shoot(&after, 0);
    expect_change(stage_square(stage, square)->rect, 0.02, 1, what);
    before = after;
}

TEST(every_state_of_a_cell_shows_in_every_theme) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "renju", "f8 g9 g8 i7 h6 j9 h7");
        shoot(&before, 0);
        stage_play(stage, stage_cell(stage, "g6"), MOOD_NONE);
        shoot(&after, LONG_AFTER_MS);
        expect_change(stage_square(stage, "h7")->rect, 0.02, 1, "the last move's sign");
        expect_to_show("h8", "the forbidden sign");
        stage_point(stage, "c3");
        expect_to_show("c3", "the ghost");
        stage->view.suggested = stage_cell(stage, "c3");
        expect_to_show("c3", "a hint");
        interaction_focus(&stage->interaction, stage_square(stage, "c3"));
        expect_to_show("c3", "the focus");
    }
}

TEST(the_last_move_shows_on_the_smallest_board_too) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "classic", "b2");
        shoot(&before, 0);
        set(theme, "classic", "b2 a1");
        shoot(&after, 0);
        expect_change(stage_square(stage, "b2")->rect, 0.001, 0.05, "the dot");
    }
}

TEST(a_fading_mark_is_not_like_a_ghost) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "vanishing", "b2 a1 c1 a3 a2 c2");
        shoot(&before, 0);
        set(theme, "vanishing", "");
        stage_point(stage, "b2");
        expect_to_show("b2", "fading");
    }
}

TEST(a_losing_line_is_not_like_a_win) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "classic", BEFORE_A_WIN " a3");
        shoot(&before, 0);
        set(theme, "misere", BEFORE_A_WIN " a3");
        expect_to_show("b2", "losing");
        assert_false(stage_square(stage, "b2")->look.flags & LOOK_WON);
    }
}

static Rect middle_of(Rect rect, int side) {
    Point middle = rect_centre(rect);
    return (Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}

TEST(the_last_move_stays_clear_when_it_wins_a_small_board) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        set(theme, "ultimate", SMALL_BOARD_WON);
        shoot(&before, 0);
        Rect cell = stage_square(stage, "d6")->rect;
        ((Widget *)screen_find(&stage->screen, "small.4"))->label = "■";
        stage_paint(stage);
        keep(&after);
        expect_change(middle_of(cell, cell.w * 2 / 3), 0, 0, "the large mark");
    }
}

TEST(no_line_covers_the_dot_on_the_last_stone) {
    set(DUNE, "gomoku", "d4 a1 e5 a2 g7 a3 h8 a4 f6");
    stage_show(stage, 0);
    assert_true(lightness_at("f6") > 15 && lightness_at("e5") < 2.5);
    set(DUNE, "7,7,3,misere", "b2 a7 d2 g7 c2");
    stage_show(stage, 0);
    assert_true(lightness_at("c2") > 15);
}

static void end_game(int theme, Mood mood) {
    set(theme, "classic", BEFORE_A_WIN);
    stage_play(stage, stage_cell(stage, "a3"), mood);
}

/* The share of the window that a flourish covers, halfway through. */
static double cover_of(int theme, Mood mood) {
    end_game(theme, MOOD_NONE);
    shoot(&before, 800);
    end_game(theme, mood);
    shoot(&after, 800);
    return changed(&before, &after, WHOLE);
}

TEST(a_flourish_hides_little_and_is_gentler_for_a_loss_or_a_draw) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        double win = cover_of(theme, MOOD_WIN);
        assert_true(win < 0.04);
        for (int mood = MOOD_LOSS; mood <= MOOD_DRAW; mood++) {
            double gentle = cover_of(theme, (Mood)mood);
            if (gentle == 0 || gentle >= win)
                fail_msg("%s: mood %d covers %f, a win %f", PALETTES[theme].name, mood, gentle,
                         win);
        }
    }
}

TEST(a_flourish_takes_no_click_and_ends_without_a_trace) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        end_game(theme, (Mood)(MOOD_WIN + theme % 3));
        for (int frame = 0; frame < 8; frame++) {
            shoot(&before, 200);
            const Widget *cell = stage_square(stage, "c3");
            assert_ptr_equal(screen_hit(&stage->screen, rect_centre(cell->rect)), cell);
        }
        assert_int_equal(screen_next_frame(&stage->screen, stage->view.now), TTT_NEVER);
        stage->view.mood = MOOD_NONE;
        stage->painter.valid = false;
        shoot(&after, 0);
        expect_change(WHOLE, 0, 0, "the flourish");
    }
}

TEST(with_reduced_motion_the_end_is_shown_at_once) {
    end_game(DUNE, MOOD_WIN);
    shoot(&before, LONG_AFTER_MS);
    end_game(DUNE, MOOD_WIN);
    stage->still = true;
    shoot(&after, 0);
    expect_change(WHOLE, 0, 0, "reduced motion");
    assert_int_equal(screen_next_frame(&stage->screen, stage->view.now), TTT_NEVER);
}

static void play_and_compare(ttt_random *random) {
    const ttt_position *position = &stage->table.match.position;
    int moves[TTT_MAX_CELLS];
    if (!position->result)
        stage_play(stage, moves[ttt_random_below(random, ttt_position_legal(position, moves))],
                   MOOD_WIN);
    stage_show(stage, 60);
    stage_point(stage, ttt_random_below(random, 2) ? "a1" : "c2");
    shoot(&before, 50 + ttt_random_below(random, 300));
    stage->painter.valid = false;
    shoot(&after, 0);
    expect_change(WHOLE, 0, 0, "painting it all again");
}

TEST(no_material_leaves_a_trail) {
    static const char *const BOARDS[] = {"vanishing", "four-in-a-row", "ultimate", "8,8,3",
                                         "4,4,3"};
    ttt_random random = {9};
    for (int i = 0; i < THEME_COUNT * TTT_COUNT(BOARDS); i++) {
        set(i / TTT_COUNT(BOARDS), BOARDS[i % TTT_COUNT(BOARDS)], "");
        stage_play_at_random(stage, ttt_board_cells(stage->screen.board) / 2, random.state);
        for (int step = 0; step < 4; step++) play_and_compare(&random);
    }
}

static void expect_every_refusal_to_answer(void) {
    stage_build(stage);
    const Widget *cells = screen_find(&stage->screen, "cell.0");
    int refused = 0;
    for (int i = 0; i < ttt_board_cells(stage->screen.board); i++) {
        refused += cells[i].refusal != NULL;
        assert_true(!cells[i].refusal || cells[i].says_why);
    }
    assert_true(refused > 0);
}

TEST(every_refused_cell_sends_its_click) {
    static const char *const GAMES[][2] = {{"classic", "b2"},
                                           {"classic", BEFORE_A_WIN " a3"},
                                           {"ultimate", "e5"},
                                           {"four-in-a-row", "a1 a1 a1 a1 a1 a1"}};
    for (int i = 0; i < TTT_COUNT(GAMES); i++) {
        set(0, GAMES[i][0], GAMES[i][1]);
        expect_every_refusal_to_answer();
    }
    set(0, "classic", "");
    stage->view.locked = "Not now";
    expect_every_refusal_to_answer();
}

RUN_TESTS(CASE(no_two_themes_look_alike_even_without_their_colours),
          CASE(stones_are_black_and_white_by_the_screens_choice),
          CASE(in_a_picture_the_side_that_began_is_black), CASE(the_two_discs_differ_in_one_colour),
          CASE(every_state_of_a_cell_shows_in_every_theme), CASE(a_fading_mark_is_not_like_a_ghost),
          CASE(a_losing_line_is_not_like_a_win),
          CASE(the_last_move_shows_on_the_smallest_board_too),
          CASE(the_last_move_stays_clear_when_it_wins_a_small_board),
          CASE(no_line_covers_the_dot_on_the_last_stone),
          CASE(a_flourish_hides_little_and_is_gentler_for_a_loss_or_a_draw),
          CASE(a_flourish_takes_no_click_and_ends_without_a_trace),
          CASE(with_reduced_motion_the_end_is_shown_at_once), CASE(no_material_leaves_a_trail),
          CASE(every_refused_cell_sends_its_click))
