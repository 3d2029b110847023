/* What the app asks of the platform, which clears each when it has done it. */
#ifndef TTT_APP_EFFECTS_H
#define TTT_APP_EFFECTS_H

#include "desktop/app/messages.h"
#include "desktop/tasks/disk_task.h"
#include "record/record.h"

typedef enum {
    SOUND_NONE,
    SOUND_MOVE_0, /* each seat has its own pitch */
    SOUND_MOVE_1,
    SOUND_WITHDRAW,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_DRAW,
    SOUND_TICK,
    SOUND_COUNT,
} Sound;

/* More than one message can ask for. The controller passes them on after each. */
enum { MOST_DISK_TASKS = 10, MOST_REQUESTS = 6 };

typedef struct {
    Sound sound;
    Fullscreen fullscreen;
    bool refit; /* the window, to a new size of text */
    bool paste; /* the clipboard: into the text field that has the focus, or else as a game */
    char copy[RECORD_TEXT_SIZE];
    bool quit;
    int task_count;
    DiskTask tasks[MOST_DISK_TASKS];
    int request_count;
    RemoteRequest requests[MOST_REQUESTS];
} Effects;

#endif
