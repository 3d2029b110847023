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
    HEADER_HEIGHT = 88,
    BUTTON_HEIGHT = 44,
    NOTICE_ROOM = 40, /* what a page leaves at its foot for a notice to cover nothing */
};

extern const Look TITLE, HEADING, BODY, CAPTION;

/* The column in the middle of the window that pages keep to. */
Box content_area(const Screen *screen);

/* Whether that column is too narrow for three buttons side by side. */
bool is_narrow(const Screen *screen);

Ink seat_ink(int seat);

/* A refusal as a widget shows it: translated, or NULL if there is none. */
const char *refusal_label(ttt_refusal refusal);

Widget *add_text(Screen *screen, const char *id, Box box, const char *label, Look look);
Widget *add_paragraph(Screen *screen, const char *id, Box box, const char *label);
Widget *add_button(Screen *screen, const char *id, Box box, const char *label, Tone tone,
                   Message message);
Widget *add_mark(Screen *screen, Box box, const char *mark, int seat);

/* One of a row of buttons on a panel, of which one is picked. */
Widget *add_choice(Screen *screen, const char *id, Box box, const char *label, bool chosen,
                   Message message);

/* `index` is the value by which app_edit knows the field. */
Widget *add_field(Screen *screen, const char *id, Box box, const Field *field, const char *prompt,
                  int index);

enum { STEPPER_MIDDLE, STEPPER_PREVIOUS, STEPPER_NEXT, STEPPER_PARTS };

/* A button with a triangle at each end: `id`, `id`.prev and `id`.next. They send `kind` with a
 * step of -1 or 1, and the middle steps on. Returns the first of its STEPPER_PARTS widgets. */
Widget *add_stepper(Screen *screen, const char *id, Box box, const char *label, MessageKind kind);

/* Adds a page's title and its Back button, and returns the room below them. */
Box add_page_header(Screen *screen, const char *title);

const char *mode_name(ttt_mode mode);

/* A seat's name, cut to about `most` columns so that the words after it stay in sight. */
const char *short_name(Screen *screen, const ttt_seat *seat, int most);

#endif
