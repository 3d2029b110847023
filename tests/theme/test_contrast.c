#include <string.h>

#include "support/test.h"
#include "theme/theme.h"

static void expect_contrast(int theme, Colour a, Colour b, double least) {
    double ratio = colour_contrast(a, b);
    if (ratio < least) fail_msg("%s: %06x on %06x is %.2f", PALETTES[theme].name, a, b, ratio);
}

TEST(the_formula_gives_published_ratios) {
    assert_float_equal(colour_contrast(0x000000, 0xffffff), 21, 0.001);
    assert_float_equal(colour_contrast(0xffffff, 0x767676), 4.54, 0.005);
    assert_float_equal(colour_contrast(0x0000ff, 0xffffff), 8.59, 0.005);
}

TEST(text_has_four_and_a_half_to_one) {
    for (int i = 0; i < THEME_COUNT; i++) {
        Theme theme = theme_at(i);
        for (int ink = 0; ink < INK_COUNT; ink++) {
            expect_contrast(i, theme.inks[ink], theme.background, 4.5);
            expect_contrast(i, theme.inks[ink], theme.surface, 4.5);
        }
        for (int tone = 0; tone < TONE_COUNT; tone++)
            for (int touch = 0; touch < TOUCH_COUNT; touch++) {
                ButtonColours button = theme.buttons[tone][touch];
                expect_contrast(i, button.label, button.fill, 4.5);
            }
    }
}

TEST(marks_have_three_to_one) {
    for (int i = 0; i < THEME_COUNT; i++) {
        Theme theme = theme_at(i);
        for (int seat = 0; seat < 2; seat++) {
            expect_contrast(i, theme.marks[seat], theme.surface, 3);
            expect_contrast(i, theme.marks[seat], theme.background, 3);
            expect_contrast(i, theme.marks[seat], theme.won_tiles[seat], 3);
            expect_contrast(i, theme.marks[seat], theme.dim_tile, 3);
        }
    }
}

TEST(the_forbidden_sign_has_three_to_one) {
    for (int i = 0; i < THEME_COUNT; i++) {
        expect_contrast(i, theme_at(i).forbidden, theme_at(i).surface, 3);
        expect_contrast(i, theme_at(i).forbidden, theme_at(i).board.ground, 3);
    }
}

TEST(what_is_drawn_on_the_board_stands_out_from_it) {
    for (int i = 0; i < THEME_COUNT; i++) {
        Theme theme = theme_at(i);
        Colour ground = theme.board.ground;
        bool sketched = theme.material != MATERIAL_TILES && theme.material != MATERIAL_WOOD;
        expect_contrast(i, theme.inks[INK_BOARD], ground, 4.5);
        expect_contrast(i, theme.inks[INK_TEXT], ground, 3); /* the focus */
        if (theme.material != MATERIAL_TILES) expect_contrast(i, theme.board.lines, ground, 3);
        for (int seat = 0; seat < 2; seat++) {
            expect_contrast(i, theme.accents[seat], ground, 3);
            if (sketched) expect_contrast(i, theme.marks[seat], ground, 3);
        }
    }
}

TEST(stones_stand_out_from_the_wood) {
    for (int i = 0; i < THEME_COUNT; i++) {
        Theme theme = theme_at(i);
        if (theme.material != MATERIAL_WOOD) continue;
        expect_contrast(i, BLACK_STONE, theme.board.ground, 3);
        expect_contrast(i, theme.dark ? WHITE_STONE : WHITE_STONE_EDGE, theme.board.ground, 3);
    }
}

TEST(each_material_has_three_themes_with_finishes_of_their_own) {
    bool taken[FINISH_COUNT] = {false};
    for (int i = 0; i < THEME_COUNT; i++) {
        assert_int_equal(PALETTES[i].finish / 3, PALETTES[i].material);
        assert_false(taken[PALETTES[i].finish]);
        taken[PALETTES[i].finish] = true;
    }
}

TEST(the_outlined_theme_has_seven_to_one) {
    int last = THEME_COUNT - 1;
    Theme theme = theme_at(last);
    assert_true(theme.outlined);
    for (int ink = 0; ink < INK_COUNT; ink++)
        expect_contrast(last, theme.inks[ink], theme.background, 7);
}

TEST(themes_differ_in_name_and_colour) {
    for (int i = 0; i < THEME_COUNT; i++)
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(PALETTES[i].name, PALETTES[j].name);
            assert_int_not_equal(PALETTES[i].background, PALETTES[j].background);
        }
}

RUN_TESTS(CASE(the_formula_gives_published_ratios), CASE(text_has_four_and_a_half_to_one),
          CASE(marks_have_three_to_one), CASE(the_forbidden_sign_has_three_to_one),
          CASE(what_is_drawn_on_the_board_stands_out_from_it), CASE(stones_stand_out_from_the_wood),
          CASE(each_material_has_three_themes_with_finishes_of_their_own),
          CASE(the_outlined_theme_has_seven_to_one), CASE(themes_differ_in_name_and_colour))
