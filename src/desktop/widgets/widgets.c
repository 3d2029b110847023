#include "desktop/widgets/widgets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/i18n.h"

const Look TITLE = {.size = TEXT_TITLE, .weight = WEIGHT_BOLD};
const Look HEADING = {.size = TEXT_HEADING, .weight = WEIGHT_BOLD};
const Look BODY = {.size = TEXT_BODY};
const Look CAPTION = {.size = TEXT_SMALL, .ink = INK_MUTED};

bool is_narrow(const Screen *screen) {
    return screen->area.w < 720;
}

int lines_of(const char *text, double width) {
    const double column = 7.4; /* wider letters are drawn a size smaller */
    int lines = (int)ceil(ttt_text_columns(text) * column / width);
    for (; *text; text++) lines += *text == '\n';
    return lines;
}

Ink seat_ink(int seat) {
    return seat == TTT_NO_SEAT ? INK_TEXT : (Ink)(INK_SEAT_0 + seat);
}

const char *refusal_label(ttt_refusal refusal) {
    return refusal ? _(ttt_refusal_text(refusal)) : NULL;
}

Widget *add_text(Screen *screen, const char *id, Box box, const char *label, Look look) {
    Widget *text = screen_add(screen, WIDGET_TEXT, id, box, label);
    text->look = look;
    return text;
}

Widget *add_name(Screen *screen, const char *id, Box box, const char *name, Look look) {
    look.flags |= LOOK_NAME;
    return add_text(screen, id, box, name, look);
}

Widget *add_paragraph(Screen *screen, const char *id, Box box, const char *label) {
    Widget *paragraph = screen_add(screen, WIDGET_PARAGRAPH, id, box, label);
    paragraph->look = BODY;
    return paragraph;
}

Widget *add_button(Screen *screen, const char *id, Box box, const char *label, Tone tone,
                   Message message) {
    Widget *button = screen_add(screen, WIDGET_BUTTON, id, box, label);
    button->look = (Look){.size = TEXT_BODY, .weight = WEIGHT_BOLD, .tone = tone};
    button->message = message;
    return button;
}

Widget *add_icon_button(Screen *screen, const char *id, Box box, const char *label, Icon icon,
                        Message message) {
    Widget *button = add_button(screen, id, box, label, TONE_FLAT, message);
    button->look.icon = icon;
    button->tip = label;
    return button;
}

Box add_panel(Screen *screen, Box box, double across, double down) {
    screen_add(screen, WIDGET_PANEL, "", box, "");
    return box_inset(box, across, down);
}

Widget *add_mark(Screen *screen, Box box, const char *mark, int seat) {
    Widget *widget = screen_add(screen, WIDGET_MARK, "", box, mark);
    widget->look.seat = seat;
    return widget;
}

Widget *add_face(Screen *screen, Box box, ttt_level level) {
    Widget *face = screen_add(screen, WIDGET_FACE, "", box, "");
    face->look.level = ttt_rung_of(level);
    return face;
}

Widget *add_choice(Screen *screen, const char *id, Box box, const char *label, bool chosen,
                   Message message) {
    Widget *button =
        add_button(screen, id, box, label, chosen ? TONE_STRONG : TONE_SUNKEN, message);
    button->look.flags = chosen ? LOOK_CHOSEN : 0;
    return button;
}

Widget *add_tab(Screen *screen, const char *id, Box box, const char *label, bool chosen,
                Message message) {
    Widget *button = add_choice(screen, id, box, label, chosen, message);
    if (!chosen) button->look.tone = TONE_PLAIN;
    return button;
}

/* A secret as a dot for each character. */
static Field masked(const Field *field) {
    static const char DOT[] = "•";
    Field shown = {.selected = field->selected};
    size_t used = 0, size = sizeof DOT - 1;
    for (size_t at = 0; field->text[at] && used + size < sizeof shown.text;
         at = ttt_text_next(field->text, at)) {
        memcpy(shown.text + used, DOT, size);
        used += size;
        if (at < field->caret) shown.caret = used;
    }
    return shown;
}

Widget *add_field(Screen *screen, const char *id, Box box, const Field *field, const char *prompt,
                  int index) {
    Field hidden;
    if (field->kind == FIELD_SECRET) {
        hidden = masked(field);
        field = &hidden;
    }
    int caret = (int)field->caret, composing = (int)strlen(field->composing);
    const char *shown = screen_format(screen, "%.*s%s%s", caret, field->text, field->composing,
                                      field->text + caret);
    Widget *widget = screen_add(screen, WIDGET_FIELD, id, box, shown);
    widget->ghost = prompt;
    widget->message = (Message){MSG_FIELD, index};
    widget->look = (Look){.size = TEXT_BODY + 1,
                          .flags = field->selected ? LOOK_CHOSEN : 0,
                          .level = caret + (int)field->composing_caret,
                          .composing = composing,
                          .composing_at = caret};
    return widget;
}

Widget *add_stepper(Screen *screen, const char *id, Box box, const char *label, int kind) {
    Widget *middle = add_button(screen, id, box, label, TONE_PLAIN, (Message){kind, 1});
    middle->look.flags = LOOK_FLANKED;
    add_button(screen, screen_format(screen, "%s.prev", id),
               box_cut_left(&box, box.h * FLANK_SHARE), _("Previous"), TONE_PLAIN,
               (Message){kind, -1})
        ->look.icon = ICON_PREVIOUS;
    add_button(screen, screen_format(screen, "%s.next", id),
               box_cut_right(&box, box.h * FLANK_SHARE), _("Next"), TONE_PLAIN, (Message){kind, 1})
        ->look.icon = ICON_NEXT;
    middle[STEPPER_PREVIOUS].look.flags = middle[STEPPER_NEXT].look.flags = LOOK_INLAID;
    return middle;
}

const char *mode_name(ttt_mode mode) {
    return mode == TTT_PEACEFUL ? _("Peaceful") : _("Competitive");
}

const char *score_text(Screen *screen, int score) {
    return screen_format(screen, "%s%d", score > 0 ? "+" : score < 0 ? "−" : "", abs(score));
}

const char *rating_text(Screen *screen, int rating, int change) {
    return screen_format(screen, _("Rating %d (%s)"), rating,
                         change ? score_text(screen, change) : "±0");
}
