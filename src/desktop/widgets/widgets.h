/* The measures and small groups of widgets that the pages share. */
#ifndef TTT_WIDGETS_WIDGETS_H
#define TTT_WIDGETS_WIDGETS_H

#include "desktop/app/app.h"
#include "desktop/ui/scroll.h"

/* In layout units. */
enum {
    TEXT_SMALL = 13,
    TEXT_BODY = 14,
    TEXT_HEADING = 16,
    TEXT_TITLE = 21,
    GAP = 10,
    SMALL_GAP = 6,
    BUTTON_HEIGHT = 44,
    TOOL_HEIGHT = 38,
    LINE_HEIGHT = 20, /* of body text */
};

extern const Look TITLE, HEADING, BODY, CAPTION;

/* Whether the page is too narrow for six buttons side by side. */
bool is_narrow(const Screen *screen);

/* How many lines a text is likely to take, as a builder cannot measure it. */
int lines_of(const char *text, double width);

Ink seat_ink(int seat);

/* A refusal as a widget shows it: translated, or NULL if there is none. */
const char *refusal_label(ttt_refusal refusal);

Widget *add_text(Screen *screen, const char *id, Box box, const char *label, Look look);
/* Text that may be cut short. */
Widget *add_name(Screen *screen, const char *id, Box box, const char *name, Look look);

Widget *add_paragraph(Screen *screen, const char *id, Box box, const char *label);
Widget *add_button(Screen *screen, const char *id, Box box, const char *label, Tone tone,
                   Message message);
Widget *add_icon_button(Screen *screen, const char *id, Box box, const char *label, Icon icon,
                        Message message);
Widget *add_mark(Screen *screen, Box box, const char *mark, int seat);

Widget *add_face(Screen *screen, Box box, ttt_level level);

/* Adds a panel, and returns the room inside it. */
Box add_panel(Screen *screen, Box box, double across, double down);

/* One of a row of buttons on a panel, of which one is picked. */
Widget *add_choice(Screen *screen, const char *id, Box box, const char *label, bool chosen,
                   Message message);

/* The same, where it lies on the page itself. */
Widget *add_tab(Screen *screen, const char *id, Box box, const char *label, bool chosen,
                Message message);

/* `index` is the value by which the page knows the field. */
Widget *add_field(Screen *screen, const char *id, Box box, const Field *field, const char *prompt,
                  int index);

enum { STEPPER_MIDDLE, STEPPER_PREVIOUS, STEPPER_NEXT, STEPPER_PARTS };

/* A button with a triangle at each end: `id`, `id`.prev and `id`.next. They send `kind` with a
 * step of -1 or 1, and the middle steps on. Returns the first of its STEPPER_PARTS widgets. */
Widget *add_stepper(Screen *screen, const char *id, Box box, const char *label, int kind);

const char *mode_name(ttt_mode mode);

/* Such as "+3", with a true minus sign. */
const char *score_text(Screen *screen, int score);

/* "Rating 940 (+24)". */
const char *rating_text(Screen *screen, int rating, int change);

#endif
