#include "desktop/view/draw_bubble.h"

#include <math.h>

#include "desktop/view/paragraph.h"

/* In layout units. */
enum { BUBBLE_TEXT = 13, BUBBLE_ACROSS = 12, BUBBLE_DOWN = 5, WIDEST_TIP = 420 };

static TextStyle bubble_style(const Canvas *canvas) {
    return (TextStyle){canvas_pixels(canvas, BUBBLE_TEXT), WEIGHT_REGULAR, ALIGN_CENTRE,
                       canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].label, false};
}

static Size bubble_size(const Canvas *canvas, const char *text, double most) {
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

Tip tip_beside(const Canvas *canvas, const char *text, Box owner, double window_width) {
    double margin = round(6 * canvas->unit), gap = round(canvas->unit);
    Size size =
        bubble_size(canvas, text, fmin(window_width - 2 * margin, WIDEST_TIP * canvas->unit));
    double x = fmax(margin, fmin(owner.x + (owner.w - size.w) / 2, window_width - margin - size.w));
    bool below = owner.y - size.h - gap < 0;
    double y = below ? owner.y + owner.h + margin : owner.y - size.h - gap;
    return (Tip){text, {round(x), y, size.w, size.h}, owner.x + owner.w / 2, below};
}

void draw_tip(const Canvas *canvas, Tip tip) {
    draw_bubble(canvas, tip.text, tip.box);
    double tail = 7 * canvas->unit, down = tip.below ? -tail : tail;
    cairo_move_to(canvas->cr, tip.tail_x - tail, tip.box.y + (tip.below ? 1 : tip.box.h - 1));
    cairo_rel_line_to(canvas->cr, tail, down);
    cairo_rel_line_to(canvas->cr, tail, -down);
    use_colour(canvas->cr, canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].fill);
    cairo_fill(canvas->cr);
}

bool draw_notice(const Canvas *canvas, const Figure *figure) {
    if (figure->widget->look.flags & LOOK_CALLOUT) return true; /* the painter makes it a tip */
    Box room = figure->box;
    Size size = bubble_size(canvas, figure->widget->label, room.w);
    double height = fmin(size.h, room.h);
    Box box = box_centred(box_cut_bottom(&room, height), size.w, height);
    box = (Box){round(box.x), round(box.y), box.w, box.h};
    return draw_bubble(canvas, figure->widget->label, box);
}
