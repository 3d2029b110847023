/* The real thread and a real store. This is also run under ThreadSanitizer. */
#include <SDL.h>

#include "desktop/platform/disk_worker.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(errands_run_in_order_and_all_before_it_stops) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    Store *store = store_open(scratch_folder());
    Clerk *clerk = clerk_start(store);
    static Errand errand = {.kind = ERRAND_SAVE_SETTINGS};
    int answered = 0;
    for (int width = 1; width <= 50; width++) {
        errand.settings[1].width = width;
        clerk_post(clerk, &errand);
        while (answered < width - 10) {
            const Outcome *outcome = clerk_take(clerk);
            if (outcome)
                assert_int_equal(outcome->errand.settings[1].width, ++answered);
            else
                SDL_WaitEvent(&(SDL_Event){0});
        }
    }
    clerk_stop(clerk);
    assert_int_equal(settings_load(store).width, 50);
    store_close(store);
    SDL_Quit();
}

RUN_TESTS(CASE(errands_run_in_order_and_all_before_it_stops))
