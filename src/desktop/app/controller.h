/* Turns the pointer and keys into messages, and keeps the screen in step with the app. */
#ifndef TTT_APP_CONTROLLER_H
#define TTT_APP_CONTROLLER_H

#include "desktop/app/shortcuts.h"
#include "desktop/ui/interaction.h"

typedef struct {
    App app;
    Screen screen;
    Interaction interaction;
} Controller;

void controller_start(Controller *controller, uint64_t seed, Size window);
void controller_resize(Controller *controller, Size window);
void controller_send(Controller *controller, Message message, ttt_time now);
void controller_press(Controller *controller, Point point);
void controller_release(Controller *controller, Point point, ttt_time now);
void controller_key(Controller *controller, Key key, ttt_time now);

/* When the loop must wake although nothing happens, or TTT_NEVER. */
ttt_time controller_next_wake(const Controller *controller);

#endif
