#include "server/play/game_clock.h"

GameClock game_clock_new(ttt_time now) {
    return (GameClock){.reading = now, .ticked_at = now};
}

void game_clock_tick(GameClock *clock, ttt_time now, ttt_time writing_since) {
    ttt_time passed = now - clock->ticked_at;
    ttt_time until = ttt_sooner(clock->ticked_at, writing_since) + LONGEST_TICK_MS;
    ttt_time counted = until > clock->ticked_at ? ttt_sooner(until, now) - clock->ticked_at : 0;
    if (counted > 0) clock->stalled_ms = 0;
    clock->stalled_ms += passed - counted;
    clock->reading += counted;
    clock->ticked_at = now;
}

void game_clock_run(GameClock *clock, ttt_time now) {
    clock->reading += now - clock->ticked_at;
    game_clock_hold(clock, now);
}

void game_clock_hold(GameClock *clock, ttt_time now) {
    clock->ticked_at = now;
    clock->stalled_ms = 0;
}

bool game_clock_has_had_outage(const GameClock *clock) {
    return clock->stalled_ms > LONGEST_STALL_MS;
}
