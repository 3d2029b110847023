#include "desktop/platform/disk_worker.h"

#include <stdlib.h>

#include "desktop/platform/events.h"
#include "os/worker.h"

typedef struct Entry {
    struct Entry *next;
    DiskResult outcome;
} Entry;

/* One list holds the entries that are done, then from `due` on those that are not. */
struct DiskWorker {
    Worker worker;
    Store *store;
    Entry *first, *due, *last; /* guarded by the worker's lock */
    Entry *taken;
};

static void free_entry(Entry *entry) {
    if (entry) disk_task_free(&entry->outcome.task);
    free(entry);
}

static int run_next(void *data) {
    DiskWorker *disk = data;
    Entry *entry = disk->due;
    if (!entry) return WORKER_IDLE;
    worker_unlock(&disk->worker);
    disk_task_run(disk->store, &entry->outcome);
    worker_lock(&disk->worker);
    disk->due = entry->next;
    events_wake();
    return WORKER_AGAIN;
}

DiskWorker *disk_worker_start(Store *store) {
    DiskWorker *disk = calloc(1, sizeof *disk);
    if (!disk) return NULL;
    disk->store = store;
    if (worker_start(&disk->worker, run_next, disk)) return disk;
    free(disk);
    return NULL;
}

void disk_worker_post(DiskWorker *disk, const DiskTask *task) {
    Entry *entry = calloc(1, sizeof *entry);
    if (!entry) {
        disk_task_free(task);
        return;
    }
    entry->outcome.task = *task;
    worker_lock(&disk->worker);
    *(disk->first ? &disk->last->next : &disk->first) = entry;
    disk->last = entry;
    if (!disk->due) disk->due = entry;
    worker_signal(&disk->worker);
    worker_unlock(&disk->worker);
}

const DiskResult *disk_worker_take(DiskWorker *disk) {
    free_entry(disk->taken);
    worker_lock(&disk->worker);
    disk->taken = disk->first == disk->due ? NULL : disk->first;
    if (disk->taken) disk->first = disk->taken->next;
    worker_unlock(&disk->worker);
    return disk->taken ? &disk->taken->outcome : NULL;
}

void disk_worker_stop(DiskWorker *disk) {
    if (!disk) return;
    worker_stop(&disk->worker);
    free_entry(disk->taken);
    for (Entry *entry = disk->first, *next; entry; entry = next) {
        next = entry->next;
        free_entry(entry);
    }
    free(disk);
}
