#include "desktop/widgets/buttons.h"

Button *put_button(Buttons *list, const char *id, const char *label, Tone tone, Message message) {
    assert(list->count < MOST_BUTTONS);
    list->buttons[list->count] = (Button){id, label, tone, message, NULL};
    return &list->buttons[list->count++];
}

Widget *add_listed_button(Screen *screen, const Button *button, Box box) {
    Widget *widget =
        add_button(screen, button->id, box, button->label, button->tone, button->message);
    widget->refusal = button->refusal;
    widget->look.flags = LOOK_WRAPS;
    return widget;
}
