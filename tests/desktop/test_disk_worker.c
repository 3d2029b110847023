/* The real thread and a real store. This is also run under ThreadSanitizer. */
#include <SDL.h>

#include "desktop/platform/disk_worker.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(errands_run_in_order_and_all_before_it_stops) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    Store *store = store_open(scratch_folder());
    DiskWorker *disk = disk_worker_start(store);
    static DiskTask task = {.kind = DISK_SAVE_SETTINGS};
    int answered = 0;
    for (int width = 1; width <= 50; width++) {
        task.settings[1].width = width;
        disk_worker_post(disk, &task);
        while (answered < width - 10) {
            const DiskResult *outcome = disk_worker_take(disk);
            if (outcome)
                assert_int_equal(outcome->task.settings[1].width, ++answered);
            else
                SDL_WaitEvent(&(SDL_Event){0});
        }
    }
    disk_worker_stop(disk);
    assert_int_equal(settings_load(store).width, 50);
    store_close(store);
    SDL_Quit();
}

RUN_TESTS(CASE(errands_run_in_order_and_all_before_it_stops))
