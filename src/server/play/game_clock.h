/* The clock by which turns are timed. It runs only while the server could take a move, so nobody
 * pays for a pause, a flood of requests or a slow disk. The other times here are os_now's. */
#ifndef TTT_SERVER_GAME_CLOCK_H
#define TTT_SERVER_GAME_CLOCK_H

#include "core/base.h"

enum {
    CLOCK_TICK_MS = 50,      /* how often to tick while a turn is being timed */
    LONGEST_TICK_MS = 150,   /* a longer wait for the loop or for the disk is a stall */
    LONGEST_STALL_MS = 1500, /* after a longer one, players need a new warning */
};

typedef struct {
    ttt_time reading;
    ttt_time ticked_at;
    ttt_time stalled_ms; /* without a break, up to the latest tick */
} GameClock;

GameClock game_clock_new(ttt_time now);

/* `writing_since` is when the writer began the work that it is doing, or TTT_NEVER. */
void game_clock_tick(GameClock *clock, ttt_time now, ttt_time writing_since);

/* In place of a tick: lets all the time count, or none of it, and sees no stall. */
void game_clock_run(GameClock *clock, ttt_time now);
void game_clock_hold(GameClock *clock, ttt_time now);

bool game_clock_has_had_outage(const GameClock *clock);

#endif
