/* Turns the pointer and keys into messages, and keeps the screen in step with the app. */
#ifndef TTT_INPUT_CONTROLLER_H
#define TTT_INPUT_CONTROLLER_H

#include "desktop/input/dispatch.h"
#include "desktop/input/shortcuts.h"
#include "desktop/pages/table.h"
#include "desktop/ui/interaction.h"

/* Where tasks and requests go. They leave after each message, because a batch of events may hold
 * many. */
typedef struct {
    void (*post)(void *data, const DiskTask *task);
    void (*send)(void *data, const RemoteRequest *request);
    void *data;
} Outbox;

/* A click and what it landed on, by which to know the rest of a double click. */
typedef struct {
    Point point;
    ttt_time at;
    Page page;
    char id[WIDGET_ID_SIZE];
} Click;

typedef struct {
    App app;
    PageStates pages;
    Outbox outbox;
    Screen screen;
    Interaction interaction;
    Click last_click;
} Controller;

void controller_start(Controller *controller, const ttt_table *table, Settings settings,
                      Size window, Outbox outbox);

/* It may be all zero, and never have been started. */
void controller_stop(Controller *controller);

void controller_resize(Controller *controller, Size window);
void controller_send(Controller *controller, Message message, ttt_time now);
void controller_answer(Controller *controller, const Answer *answer);
void controller_receive(Controller *controller, const DiskResult *result);
void controller_hear(Controller *controller, const RemoteNews *news);
void controller_open_file(Controller *controller, const char *path);
void controller_paste(Controller *controller, const char *text);
void controller_point(Controller *controller, Point point);
void controller_leave(Controller *controller);
void controller_press(Controller *controller, Point point);
void controller_release(Controller *controller, Point point, ttt_time now);
void controller_key(Controller *controller, Key key, ttt_time now);

/* The text field that has the focus, or NULL. */
const Widget *controller_field(const Controller *controller);

/* Does nothing unless a text field has the focus. */
void controller_edit(Controller *controller, Edit edit);

/* When the loop must wake although nothing happens, or TTT_NEVER. */
ttt_time controller_next_wake(const Controller *controller);

#endif
