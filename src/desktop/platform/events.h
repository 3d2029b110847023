/* From SDL's events to the controller. */
#ifndef TTT_PLATFORM_EVENTS_H
#define TTT_PLATFORM_EVENTS_H

#include "desktop/platform/window.h"

/* Handles every queued event at its own timestamp, and only then lets time pass to the present.
 * A click that was made in time therefore counts, however late it is read. */
void events_dispatch(Window *window, Controller *controller);

/* Blocks until there is an event or it is `wake`. */
void events_wait(ttt_time wake);

/* Ends that wait, from any thread. */
void events_wake(void);

#endif
