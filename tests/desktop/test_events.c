/* SDL's queue, filled by hand with events that were stamped in the past. */
#include "desktop/platform/events.h"
#include "support/player.h"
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

RUN_TESTS(CASE(input_made_in_time_counts_although_it_is_read_late),
          CASE(input_made_too_late_does_not))
