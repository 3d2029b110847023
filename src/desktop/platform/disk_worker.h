/* The thread that runs tasks, in the order in which they were posted. */
#ifndef TTT_PLATFORM_DISK_WORKER_H
#define TTT_PLATFORM_DISK_WORKER_H

#include "desktop/tasks/disk_task.h"

typedef struct DiskWorker DiskWorker;

/* The store is the disk worker's until it stops. NULL on failure. */
DiskWorker *disk_worker_start(Store *store);

/* Returns at once. An SDL event wakes the loop when the outcome is ready. */
void disk_worker_post(DiskWorker *disk, const DiskTask *task);

/* The oldest outcome, valid until the next call; NULL if there is none. */
const DiskResult *disk_worker_take(DiskWorker *disk);

/* Finishes every task first. Takes NULL too. */
void disk_worker_stop(DiskWorker *disk);

#endif
