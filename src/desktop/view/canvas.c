#include "desktop/view/canvas.h"

#include <math.h>

#include "desktop/view/marks.h"

int canvas_pixels(const Canvas *canvas, double units) {
    return ttt_max(1, (int)lround(units * canvas->unit));
}

Box canvas_box(const Canvas *canvas, Rect rect) {
    return rect_box(box_rect(rect_box(rect), canvas->density));
}

TextStyle canvas_text_style(const Canvas *canvas, Look look) {
    return (TextStyle){canvas_pixels(canvas, look.size), look.weight, look.align,
                       canvas->theme->inks[look.ink], look.flags & LOOK_NAME};
}

void canvas_surface(const Canvas *canvas, Box box, double radius, Colour fill) {
    fill_rounded(canvas->cr, box, radius, fill);
    if (canvas->theme->outlined)
        outline_rounded(canvas->cr, box, radius, canvas_pixels(canvas, 1),
                        canvas->theme->inks[INK_MUTED]);
}

void canvas_focus_ring(const Canvas *canvas, Box box, double radius) {
    double reach = canvas_pixels(canvas, 4);
    outline_rounded(canvas->cr, box_inset(box, -reach, -reach), radius + reach, 2.5 * canvas->unit,
                    canvas->theme->inks[INK_TEXT]);
}

void canvas_mark(const Canvas *canvas, const char *mark, Box cell, Colour colour, double progress) {
    if (draw_mark(canvas->cr, mark, cell, colour, progress)) return;
    TextStyle style = {ttt_max(1, (int)(cell.h * 0.6)), WEIGHT_BOLD, ALIGN_CENTRE, colour, false};
    text_draw(canvas->typesetter, canvas->cr, mark, cell, style);
}
