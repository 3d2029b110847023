/* The real thread and the real engine. This is also run under ThreadSanitizer. */
#include <SDL.h>

#include "desktop/platform/engine_worker.h"
#include "support/test.h"

static Job job_on(ttt_board board, uint32_t revision) {
    /* Left alone, it would outlast the test's time limit. */
    return (Job){.key = {JOB_MOVE, revision, 0},
                 .position = ttt_position_new(board),
                 .level = TTT_BEST,
                 .budget = {.time_ms = 3600000, .use_all_time = true}};
}

static Job long_job(uint32_t revision) {
    Job job = job_on(revision % 2 ? ttt_board_gomoku() : ttt_board_ultimate(), revision);
    for (int cell = 0; revision % 2 && cell < 2; cell++)
        ttt_position_play(&job.position, 112 + cell);
    return job;
}

TEST(only_the_latest_job_is_answered) {
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    EngineWorker *engine = engine_worker_start();
    for (uint32_t revision = 1; revision <= 40; revision++) {
        Job job = long_job(revision);
        engine_worker_want(engine, &job);
        SDL_Delay(revision % 7);
    }
    Job last = job_on(ttt_board_classic(), 99);
    engine_worker_want(engine, &last);
    Answer answer;
    while (!engine_worker_take(engine, &answer)) SDL_WaitEvent(&(SDL_Event){0});
    assert_int_equal(answer.key.revision, 99);
    assert_int_equal(answer.thought.value, TTT_PROVED_DRAW);

    Job unfinished = long_job(101);
    engine_worker_want(engine, &unfinished);
    SDL_Delay(5);
    engine_worker_stop(engine);
    SDL_Quit();
}

RUN_TESTS(CASE(only_the_latest_job_is_answered))
