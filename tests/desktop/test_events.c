/* SDL's queue, filled by hand with events that were stamped in the past. */
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "desktop/platform/events.h"
#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

/* Starts a Competitive game three seconds ago, queues a key some way into it, and catches up. */
static void play_queued_key_after(int ms) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    ttt_time began = (ttt_time)SDL_GetTicks64() - 3000;
    open_game();
    game.app.now = began;
    click("mode");
    SDL_Event event = {.key = {.type = SDL_KEYDOWN,
                               .timestamp = (Uint32)(began + ms),
                               .keysym = {.scancode = SDL_SCANCODE_5}}};
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
    events_dispatch(NULL, &game);
    SDL_Quit();
}

TEST(input_made_in_time_counts_although_it_is_read_late) {
    play_queued_key_after(1999);
    assert_string_equal(board_text(), "....O....");
    assert_int_equal(game.app.table.match.turn_began, game.app.placed_at[4]);
}

TEST(input_made_too_late_does_not) {
    play_queued_key_after(2000);
    assert_string_equal(board_text(), ".........");
    assert_string_equal(label("status"), "X wins on time");
}

static void deliver(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    events_dispatch(NULL, &game);
}

static void strike(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers) {
    deliver((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers, 0}}});
}

TEST(keys_work_in_other_layouts) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    strike(SDL_SCANCODE_KP_1, SDLK_KP_1, 0);
    strike(SDL_SCANCODE_6, SDLK_MINUS, 0); /* French */
    assert_string_equal(board_text(), ".....XO..");
    strike(SDL_SCANCODE_Z, 0x44f, KMOD_LCTRL); /* Russian */
    assert_string_equal(board_text(), "......O..");
    strike(SDL_SCANCODE_EQUALS, SDLK_EQUALS, KMOD_LCTRL);
    assert_int_equal(game.app.settings.text_size, 1);
    strike(SDL_SCANCODE_6, SDLK_MINUS, KMOD_LCTRL);
    assert_int_equal(game.app.settings.text_size, 0);
    strike(SDL_SCANCODE_1, SDLK_PLUS, KMOD_LCTRL); /* Czech */
    assert_int_equal(game.app.settings.text_size, 1);
    SDL_Quit();
}

TEST(redo_brings_back_what_was_withdrawn_until_another_move) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    click_cells("03142");
    for (int i = 0; i < 3; i++) strike(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL);
    strike(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    assert_string_equal(board_text(), "OO.X.....");
    for (int i = 0; i < 3; i++) strike(SDL_SCANCODE_Y, SDLK_y, KMOD_LCTRL);
    assert_string_equal(board_text(), "OOOXX....");
    assert_string_equal(label("tally.0"), "1");
    assert_string_equal(label("notice"), "There is no withdrawn move to redo");
    for (int i = 0; i < 3; i++) click("withdraw");
    click_cells("1"); /* as it went before */
    strike(SDL_SCANCODE_Y, SDLK_y, KMOD_LCTRL);
    assert_string_equal(board_text(), "OO.XX....");
    for (int i = 0; i < 2; i++) click("withdraw");
    click_cells("8");
    strike(SDL_SCANCODE_Y, SDLK_y, KMOD_LCTRL);
    strike(SDL_SCANCODE_N, SDLK_n, KMOD_LCTRL | KMOD_LSHIFT); /* which is not Ctrl+N */
    assert_string_equal(board_text(), "O..X....O");
    SDL_Quit();
}

TEST(redo_brings_back_the_computers_answer_too) {
    open_table("gomoku", TTT_RANDOM);
    click_cells("0");
    let_it_think();
    ttt_match before = game.app.table.match;
    click("withdraw");
    assert_int_equal(game.app.table.match.position.count, 0);
    press_ctrl('y');
    assert_int_equal(before.position.count, 2);
    assert_true(ttt_match_same_moves(&before, &game.app.table.match));
}

static void compose(const char *text, int start, int length) {
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = start, .length = length}};
    ttt_copy(event.edit.text, sizeof event.edit.text, text);
    deliver(event);
}

#define TEN "あいうえおかきくけこ"

TEST(a_long_composition_shows_whole_with_its_own_caret) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    open_options();
    retype("seat.0.name", "A");
    compose(TEN, 0, 10);
    compose(TEN, 10, 10);
    compose("さし", 20, 2);
    assert_string_equal(label("seat.0.name"), "A" TEN TEN "さし");
    compose("たろう", 1, 0);
    assert_string_equal(label("seat.0.name"), "Aたろう");
    assert_int_equal(widget("seat.0.name")->look.level, strlen("Aた"));
#if SDL_VERSION_ATLEAST(2, 0, 22)
    deliver((SDL_Event){
        .editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(TEN TEN TEN), .start = 30}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the game frees an event's text */
    assert_string_equal(label("seat.0.name"), "A" TEN TEN TEN);
#endif
    compose("", 0, 0);
    assert_string_equal(label("seat.0.name"), "A");
    SDL_Quit();
}

/* SDL reports a key and the text that it makes one after the other. */
static void type_key(SDL_Keycode symbol, Uint16 modifiers) {
    SDL_Event key = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = symbol, .mod = modifiers}}};
    assert_int_equal(SDL_PushEvent(&key), 1);
    deliver((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)symbol}}});
}

TEST(a_shortcut_types_nothing_but_alt_gr_does) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    open_options();
    retype("seat.0.name", "A");
    type_key(SDLK_PLUS, KMOD_LCTRL);
    type_key(SDLK_b, KMOD_LALT);
    type_key(SDLK_c, KMOD_LGUI);
    assert_int_equal(game.app.settings.text_size, 1);
    assert_string_equal(label("seat.0.name"), "A");
    type_key(SDLK_d, KMOD_NUM);
    type_key(SDLK_AT, KMOD_RALT);
    type_key(SDLK_HASH, KMOD_LCTRL | KMOD_RALT);
    assert_string_equal(label("seat.0.name"), "Ad@#");
    SDL_Quit();
}

TEST(the_wheel_scrolls_and_the_close_button_quits) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    controller_send(&game, (Message){MSG_TEXT_SIZE, TEXT_SIZES - 1}, 0);
    deliver((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    assert_true(game.screen.offset > 0);
    deliver((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_int_equal(game.screen.offset, 0);
    deliver((SDL_Event){.type = SDL_QUIT});
    assert_true(game.app.effects.quit);
    SDL_Quit();
}

TEST(a_dropped_file_is_opened) {
    char path[OS_PATH_SIZE];
    const char *folder = scratch_folder();
    FILE *file = fopen(ttt_format(path, sizeof path, "%s/moves.txt", folder), "w");
    assert_true(file && fputs("b2 a1", file) >= 0 && fclose(file) == 0);
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_stored_game(folder);
    static SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup(path); /* whoever takes the event frees it */
    SDL_PushEvent(&drop);
    events_dispatch(NULL, &game);
    run_disk_tasks();
    assert_int_equal(game.app.table.match.position.count, 2);
    close_store();
    SDL_Quit();
}

TEST(the_app_knows_when_its_window_is_out_of_sight) {
    static const int GOING_AND_COMING[] = {SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_FOCUS_GAINED,
                                           SDL_WINDOWEVENT_HIDDEN, SDL_WINDOWEVENT_SHOWN};
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    open_game();
    for (int i = 0; i < TTT_COUNT(GOING_AND_COMING); i++) {
        deliver(
            (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)GOING_AND_COMING[i]}});
        assert_int_equal(game.app.hidden, i % 2 == 0);
    }
    SDL_Quit();
}

RUN_TESTS(CASE(the_app_knows_when_its_window_is_out_of_sight),
          CASE(redo_brings_back_what_was_withdrawn_until_another_move),
          CASE(redo_brings_back_the_computers_answer_too),
          CASE(a_long_composition_shows_whole_with_its_own_caret),
          CASE(a_shortcut_types_nothing_but_alt_gr_does), CASE(keys_work_in_other_layouts),
          CASE(the_wheel_scrolls_and_the_close_button_quits), CASE(a_dropped_file_is_opened),
          CASE(input_made_in_time_counts_although_it_is_read_late),
          CASE(input_made_too_late_does_not))
