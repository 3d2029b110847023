#include "desktop/view/draw_field.h"

#include <math.h>

/* `line` is as wide as the text, and may reach outside the field. */
static void draw_editing(const Canvas *canvas, const Widget *field, Box line, double caret,
                         TextStyle style) {
    double stroke = canvas_pixels(canvas, 1.4);
    if (field->look.flags & LOOK_CHOSEN) fill_rounded(canvas->cr, line, 0, canvas->theme->track);
    if (field->look.composing) {
        int at = field->look.composing_at;
        double from = text_caret(canvas->typesetter, field->label, at, style);
        double to = text_caret(canvas->typesetter, field->label, at + field->look.composing, style);
        fill_rounded(canvas->cr,
                     (Box){line.x + fmin(from, to), line.y + line.h, fabs(to - from), stroke}, 0,
                     style.colour);
    }
    fill_rounded(canvas->cr, (Box){round(line.x + caret), line.y, stroke, line.h}, 0, style.colour);
}

bool draw_field(const Canvas *canvas, const Figure *figure) {
    const Widget *field = figure->widget;
    const Theme *theme = canvas->theme;
    double unit = canvas->unit, radius = 9 * unit;
    fill_rounded(canvas->cr, figure->box, radius, theme->surface);
    outline_rounded(canvas->cr, figure->box, radius, canvas_pixels(canvas, figure->focused ? 2 : 1),
                    figure->focused ? theme->inks[INK_TEXT]
                                    : colour_mix(theme->surface, theme->inks[INK_MUTED],
                                                 figure->touch ? 1 : 0.5));
    TextStyle style = canvas_text_style(canvas, field->look);
    Box room = box_inset(figure->box, 12 * unit, 0), line = box_centred(room, room.w, 20 * unit);
    double caret = text_caret(canvas->typesetter, field->label, field->look.level, style);
    line.x -= fmax(0, caret - room.w); /* scrolled, to keep the caret in sight */
    line.w = text_width(canvas->typesetter, field->label, style);
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, round(room.x), room.y, round(room.w + 4 * unit), room.h);
    cairo_clip(canvas->cr);
    if (figure->focused) draw_editing(canvas, field, line, caret, style);
    text_draw(canvas->typesetter, canvas->cr, field->label, line, style);
    cairo_restore(canvas->cr);
    style.colour = theme->inks[INK_MUTED];
    return *field->label || text_draw(canvas->typesetter, canvas->cr, field->ghost,
                                      box_inset(room, 3 * unit, 0), style);
}
