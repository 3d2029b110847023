/* SDL's queue, filled by hand with events that were stamped in the past. */
#include <stdio.h>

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
    run_errands();
    assert_int_equal(game.app.table.match.position.count, 2);
    close_store();
    SDL_Quit();
}

RUN_TESTS(CASE(a_dropped_file_is_opened), CASE(input_made_in_time_counts_although_it_is_read_late),
          CASE(input_made_too_late_does_not))
