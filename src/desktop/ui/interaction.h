/* Hover, press and focus. They are kept by id, so they outlast the rebuilding of a screen. */
#ifndef TTT_UI_INTERACTION_H
#define TTT_UI_INTERACTION_H

#include "desktop/ui/screen.h"

typedef struct {
    bool pointing; /* the pointer is in the window, and has moved since the focus did */
    Point pointer;
    char pressed[WIDGET_ID_SIZE];
    char focused[WIDGET_ID_SIZE];   /* empty until a key or a text field asks for a focus */
    char last_cell[WIDGET_ID_SIZE]; /* where Tab comes back to on the board */
} Interaction;

void interaction_point(Interaction *interaction, Point point);
void interaction_leave(Interaction *interaction);
void interaction_press(Interaction *interaction, const Screen *screen);

/* The message of a pressed widget that follows the pointer, or none. */
Message interaction_drag(const Interaction *interaction, const Screen *screen);

/* The message of the widget that was both pressed and released, or none. */
Message interaction_release(Interaction *interaction, const Screen *screen);

/* Moves the focus to the next control (1) or the previous (-1). The board is one stop. */
void interaction_tab(Interaction *interaction, const Screen *screen, int step);

/* Moves the focus to the nearest control in a direction such as {0, -1}. */
void interaction_steer(Interaction *interaction, const Screen *screen, Point direction);

void interaction_focus(Interaction *interaction, const Widget *widget);

/* Each is NULL if there is none. */
const Widget *interaction_hovered(const Interaction *interaction, const Screen *screen);
const Widget *interaction_focused(const Interaction *interaction, const Screen *screen);

#endif
