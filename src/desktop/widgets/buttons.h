/* Buttons that are listed first, because their number decides how much room they get. */
#ifndef TTT_WIDGETS_BUTTONS_H
#define TTT_WIDGETS_BUTTONS_H

#include "desktop/widgets/widgets.h"

enum { MOST_BUTTONS = 8 };

typedef struct {
    const char *id, *label;
    Tone tone;
    Message message;
    const char *refusal;
} Button;

typedef struct {
    Button buttons[MOST_BUTTONS];
    int count;
} Buttons;

Button *put_button(Buttons *list, const char *id, const char *label, Tone tone, Message message);

/* Its label may wrap. */
Widget *add_listed_button(Screen *screen, const Button *button, Box box);

#endif
