#include "desktop/view/draw_bubble.h"

#include <math.h>

#include "desktop/view/paragraph.h"

/* In layout units. */
enum { BUBBLE_TEXT = 13, BUBBLE_ACROSS = 12, BUBBLE_DOWN = 5 };

static TextStyle bubble_style(const Canvas *canvas) {
    return (TextStyle){canvas_pixels(canvas, BUBBLE_TEXT), WEIGHT_REGULAR, ALIGN_CENTRE,
                       canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].label, false};
}

Size bubble_size(const Canvas *canvas, const char *text, double most) {
    int across = 2 * canvas_pixels(canvas, BUBBLE_ACROSS),
        down = 2 * canvas_pixels(canvas, BUBBLE_DOWN);
    Size inside = paragraph_size(canvas->typesetter, text, most - across, bubble_style(canvas));
    return (Size){inside.w + across, inside.h + down};
}

static bool draw_bubble(const Canvas *canvas, const char *text, Box box) {
    double radius = 7 * canvas->unit, halo = canvas_pixels(canvas, 1);
    /* The halo parts it from a button of the same colour underneath. */
    fill_rounded(canvas->cr, box_inset(box, -halo, -halo), radius + halo,
                 canvas->theme->background);
    fill_rounded(canvas->cr, box, radius, canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].fill);
    box = box_inset(box, canvas_pixels(canvas, BUBBLE_ACROSS), canvas_pixels(canvas, BUBBLE_DOWN));
    return paragraph_draw(canvas->typesetter, canvas->cr, text, box, bubble_style(canvas));
}

void draw_tip(const Canvas *canvas, const char *text, Box box, double tail_x) {
    draw_bubble(canvas, text, box);
    double tail = 7 * canvas->unit;
    cairo_move_to(canvas->cr, tail_x - tail, box.y + box.h - 1);
    cairo_rel_line_to(canvas->cr, tail, tail);
    cairo_rel_line_to(canvas->cr, tail, -tail);
    use_colour(canvas->cr, canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].fill);
    cairo_fill(canvas->cr);
}

bool draw_notice(const Canvas *canvas, const Figure *figure) {
    Box room = figure->box;
    Size size = bubble_size(canvas, figure->widget->label, room.w);
    double height = fmin(size.h, room.h);
    if (figure->widget->look.align == ALIGN_RIGHT)
        room = box_cut_right(&room, size.w);
    else
        room = box_cut_bottom(&room, height);
    Box box = box_centred(room, size.w, height);
    box = (Box){round(box.x), round(box.y), box.w, box.h};
    return draw_bubble(canvas, figure->widget->label, box);
}
