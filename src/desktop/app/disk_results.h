/* Keeping the game in play in step with what was done on the disk. */
#ifndef TTT_APP_DISK_RESULTS_H
#define TTT_APP_DISK_RESULTS_H

#include "desktop/app/app.h"

/* For a task that has succeeded. */
void disk_results_follow(App *app, const DiskTask *task);

#endif
