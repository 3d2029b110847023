/* The main loop: events, a frame, effects, and sleep until something is due. */
#ifndef TTT_PLATFORM_LOOP_H
#define TTT_PLATFORM_LOOP_H

#include <SDL_main.h> /* on Windows, SDL has the entry point and renames main */

#include "table/table.h"

/* How the game was asked to start. */
typedef struct {
    ttt_setup setup;
    bool new_game;            /* start with `setup`, instead of resuming */
    const char *data_folder;  /* NULL for the usual one */
    const char *host_address; /* where Host a game listens; NULL for every network */
    const char *file;         /* a record to open, or NULL */
    uint64_t seed;
    bool describe; /* print the screen as JSON whenever it changes */
} Launch;

/* Plays until the user quits. On failure it writes the cause to `error`. */
TTT_MUST_USE bool loop_run(const Launch *launch, char *error, size_t error_size);

#endif
