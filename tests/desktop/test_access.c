/* Large text and speech. */
#include "core/format.h"
#include "desktop/input/narration.h"
#include "desktop/ui/scroll.h"
#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

static const Size LAPTOP = {1296, 690}, NARROW = {1000, 690};

static void open_large(Size window) {
    open_game();
    controller_resize(&game, window);
    for (int i = 0; i < TEXT_SIZES + 1; i++) press_ctrl('+');
}

static bool is_in_sight(const Widget *shown) {
    Rect rect = shown->rect, window = {0, 0, game.screen.window.w, game.screen.window.h};
    return rect_contains(window, (Point){rect.x, rect.y}) &&
           rect_contains(window, (Point){rect.x + rect.w - 1, rect.y + rect.h - 1});
}

TEST(text_doubles_if_the_window_is_wide_enough_and_goes_back) {
    open_large(LAPTOP);
    assert_true(game.screen.scale == 2);
    assert_true(game.app.effects.refit);
    controller_resize(&game, (Size){750, SCREEN_USUAL_HEIGHT});
    assert_true(game.screen.scale == 1.5);
    controller_resize(&game, (Size){SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT});
    for (int i = 0; i < TEXT_SIZES + 1; i++) press_ctrl('-');
    assert_true(game.screen.scale == 1);
    assert_null(screen_find(&game.screen, "scroll"));
}

TEST(the_page_follows_the_focus_on_every_screen) {
    static const Page PAGES[] = {PAGE_PLAY, PAGE_NEW_GAME, PAGE_SETTINGS,
                                 PAGE_HELP, PAGE_GAMES,    PAGE_ONLINE};
    for (int i = 0; i < TTT_COUNT(PAGES); i++) {
        open_large((Size){SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT});
        if (i) controller_send(&game, (Message){MSG_OPEN, PAGES[i]}, 0);
        for (int tabs = 0; tabs < 50; tabs++) {
            press_key(KEY_TAB);
            const Widget *focused = interaction_focused(&game.interaction, &game.screen);
            assert_true(rect_contains((Rect){0, 0, SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT},
                                      rect_centre(focused->rect)));
            assert_int_not_equal(focused->kind, WIDGET_SCROLLBAR);
        }
    }
}

TEST(the_keys_and_the_bar_scroll_and_a_new_page_starts_at_its_top) {
    open_large(NARROW);
    assert_false(is_in_sight(widget("help")));
    for (int i = 0; i < 9; i++) press_key(KEY_PAGE_DOWN);
    assert_int_equal(game.screen.offset, scroll_range(&game.screen));
    assert_true(is_in_sight(widget("help")));
    click("cell.7");
    assert_string_equal(label("cell.7"), "O");
    click("help");
    assert_true(is_in_sight(widget("back")));
    for (int i = 0; i < 9; i++) press_key(KEY_DOWN);
    assert_int_equal(game.screen.offset, scroll_range(&game.screen));
    click("scroll");
    assert_int_equal(game.screen.offset, scroll_range(&game.screen) / 2);
}

TEST(whole_boards_and_questions_are_in_sight) {
    open_large(LAPTOP);
    assert_true(is_in_sight(widget("status")) && is_in_sight(widget("cell.8")));
    click_cells("03142");
    press_key('r');
    assert_true(is_in_sight(widget("cell.0")) && is_in_sight(widget("verdict")));
    controller_send(&game, (Message){MSG_OPEN, PAGE_SETTINGS}, 0);
    controller_send(&game, (Message){MSG_OPEN, PAGE_DELETE_HISTORY}, 0);
    assert_true(is_in_sight(widget("title")) && is_in_sight(widget("confirm")));
}

TEST(a_notice_stays_in_sight) {
    open_large((Size){SCREEN_USUAL_WIDTH, SCREEN_USUAL_HEIGHT});
    press_ctrl('z');
    assert_true(is_in_sight(widget("notice")));
}

TEST(the_settings_are_remembered) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    click("settings");
    click("speech.on");
    click("language.next");
    click("text.150");
    wait_ms(5000);
    close_store();
    open_stored_game(folder);
    assert_true(game.screen.scale == 1.5);
    assert_true(game.app.settings.speech);
    assert_int_equal(game.app.settings.language, 1);
    close_store();
}

static Narration said;

static void hear(const char *news, const char *sight) {
    Speech speech;
    narration_follow(&said, &game.screen, &game.interaction, &speech);
    assert_string_equal(speech.news, news);
    if (sight) assert_string_equal(speech.sight, sight);
}

TEST(the_focus_moves_and_results_are_each_said_once) {
    said = (Narration){0};
    open_game();
    hear("O to move", "");
    press_key(KEY_UP);
    hear("", "b2, free");
    press_key(KEY_ENTER);
    hear("O on b2\nX to move", "");
    hear("", "");
    press_key(KEY_ENTER);
    hear("That square is taken", "");
    click_cells("013");
    hear("X on a2\nO to move", "");
    click_cells("7");
    hear("O on b3\nO wins\n3 in a row, on move 5", "");
}

TEST(a_control_is_said_with_its_topic_its_state_and_its_refusal) {
    said = (Narration){0};
    open_game();
    hear("O to move", "");
    interaction_focus(&game.interaction, widget("withdraw"));
    char expected[200];
    hear("",
         ttt_format(expected, sizeof expected, "Withdraw Move\n%s", widget("withdraw")->refusal));
    click("settings");
    hear("", "Settings");
    interaction_focus(&game.interaction, widget("motion.full"));
    hear("", "Motion\nFull\nChosen");
}

TEST(ultimate_says_where_to_play) {
    said = (Narration){0};
    open_table("ultimate", PERSON);
    click("cell.2");
    hear("O on c1\nNext, from g1 to i3\nX to move", "");
}

TEST(a_hint_is_in_sight_with_its_button) {
    open_large(NARROW);
    for (int i = 0; i < 9; i++) press_key(KEY_PAGE_DOWN);
    click("hint");
    let_it_think();
    assert_true(is_in_sight(widget("notice")));
}

RUN_TESTS(CASE(a_hint_is_in_sight_with_its_button),
          CASE(text_doubles_if_the_window_is_wide_enough_and_goes_back),
          CASE(whole_boards_and_questions_are_in_sight),
          CASE(the_page_follows_the_focus_on_every_screen),
          CASE(the_keys_and_the_bar_scroll_and_a_new_page_starts_at_its_top),
          CASE(a_notice_stays_in_sight), CASE(the_settings_are_remembered),
          CASE(the_focus_moves_and_results_are_each_said_once),
          CASE(a_control_is_said_with_its_topic_its_state_and_its_refusal),
          CASE(ultimate_says_where_to_play))
