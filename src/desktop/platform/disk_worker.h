/* The thread that runs errands, in the order in which they were posted. */
#ifndef TTT_PLATFORM_DISK_WORKER_H
#define TTT_PLATFORM_DISK_WORKER_H

#include "desktop/tasks/disk_task.h"

typedef struct Clerk Clerk;

/* The store is the clerk's until it stops. NULL on failure. */
Clerk *clerk_start(Store *store);

/* Returns at once. An SDL event wakes the loop when the outcome is ready. */
void clerk_post(Clerk *clerk, const Errand *errand);

/* The oldest outcome, valid until the next call; NULL if there is none. */
const Outcome *clerk_take(Clerk *clerk);

/* Finishes every errand first. Takes NULL too. */
void clerk_stop(Clerk *clerk);

#endif
