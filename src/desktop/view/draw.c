#include "desktop/view/draw.h"

#include <math.h>

#include "desktop/view/icons.h"
#include "desktop/view/marks.h"
#include "desktop/view/paragraph.h"

/* In layout units. */
enum { CORNER = 11, BUBBLE_TEXT = 13, BUBBLE_ACROSS = 12, BUBBLE_DOWN = 5 };

static int pixels(const Canvas *canvas, double units) {
    return ttt_max(1, (int)lround(units * canvas->unit));
}

static TextStyle text_style(const Canvas *canvas, Look look) {
    return (TextStyle){pixels(canvas, look.size), look.weight, look.align,
                       canvas->theme->inks[look.ink]};
}

static void draw_surface(const Canvas *canvas, Box box, double radius, Colour fill) {
    fill_rounded(canvas->cr, box, radius, fill);
    if (canvas->theme->outlined)
        outline_rounded(canvas->cr, box, radius, pixels(canvas, 1), canvas->theme->inks[INK_MUTED]);
}

static void draw_focus_ring(const Canvas *canvas, Box box, double radius) {
    double reach = pixels(canvas, 4);
    outline_rounded(canvas->cr, box_inset(box, -reach, -reach), radius + reach, 2.5 * canvas->unit,
                    canvas->theme->inks[INK_TEXT]);
}

static bool draw_text(const Canvas *canvas, const Figure *figure) {
    return text_draw(canvas->typesetter, canvas->cr, figure->widget->label, figure->box,
                     text_style(canvas, figure->widget->look));
}

static bool draw_paragraph(const Canvas *canvas, const Figure *figure) {
    return paragraph_draw(canvas->typesetter, canvas->cr, figure->widget->label, figure->box,
                          text_style(canvas, figure->widget->look));
}

static bool draw_panel(const Canvas *canvas, const Figure *figure) {
    draw_surface(canvas, figure->box, 14 * canvas->unit, canvas->theme->surface);
    return true;
}

static bool draw_button(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Look look = widget->look;
    Tone tone = widget->refusal ? TONE_GREY : look.tone;
    ButtonColours colours = canvas->theme->buttons[tone][figure->touch];
    double radius = CORNER * canvas->unit;
    bool bare = tone == TONE_FLAT || look.icon == ICON_PREVIOUS || look.icon == ICON_NEXT;
    if (!bare || figure->touch) draw_surface(canvas, figure->box, radius, colours.fill);
    if (figure->focused) draw_focus_ring(canvas, figure->box, radius);
    if (look.icon) {
        draw_icon(canvas->cr, look.icon, figure->box, canvas->unit, colours.label);
        return true;
    }
    TextStyle style = {pixels(canvas, look.size), look.weight, ALIGN_CENTRE, colours.label};
    double margin = look.flags & LOOK_FLANKED ? figure->box.h * FLANK_SHARE : 5 * canvas->unit;
    return text_draw(canvas->typesetter, canvas->cr, widget->label,
                     box_inset(figure->box, margin, 0), style);
}

static bool draw_cell(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    const Theme *theme = canvas->theme;
    Box box = figure->box;
    Colour ink = theme->marks[widget->look.seat];
    Colour fill =
        widget->look.flags & LOOK_WON ? theme->won_tiles[widget->look.seat] : theme->surface;
    bool inviting = !widget->refusal && (figure->touch || figure->focused);
    if (inviting && figure->touch == TOUCH_PRESS) fill = colour_mix(fill, ink, 0.1);
    double radius = box.w * 0.13, drop = fmin(2.5 * canvas->unit, box.w * 0.02);
    fill_rounded(canvas->cr, (Box){box.x, box.y + drop, box.w, box.h}, radius, theme->shadow);
    draw_surface(canvas, box, radius, fill);
    if (widget->look.flags & LOOK_WON)
        outline_rounded(canvas->cr, box, radius, fmax(1, box.w * 0.012),
                        colour_mix(fill, ink, 0.5));
    if (*widget->label)
        draw_mark(canvas->cr, widget->label, box, ink, figure->progress);
    else if (inviting)
        draw_mark(canvas->cr, widget->ghost, box, colour_mix(fill, ink, 0.28), 1);
    if (widget->look.flags & LOOK_LAST)
        fill_disc(canvas->cr, box.x + box.w * 0.885, box.y + box.h * 0.115, box.w * 0.032, ink);
    if (figure->focused) draw_focus_ring(canvas, box, radius);
    return true;
}

static bool draw_lone_mark(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    draw_mark(canvas->cr, widget->label, figure->box, canvas->theme->marks[widget->look.seat], 1);
    return true;
}

static bool draw_winning_line(const Canvas *canvas, const Figure *figure) {
    if (figure->progress == 0) return true;
    Look look = figure->widget->look;
    double cell = look.size * canvas->density;
    Box span = box_inset(figure->box, cell / 2, cell / 2);
    double dx = look.flags & LOOK_RISING ? -span.w : span.w, dy = span.h;
    double beyond = 0.39 * cell / hypot(dx, dy); /* past the end marks, as a share of the span */
    double drawn = (1 + 2 * beyond) * ease_out(figure->progress);
    cairo_move_to(canvas->cr, span.x + fmax(-dx, 0) - dx * beyond, span.y - dy * beyond);
    cairo_rel_line_to(canvas->cr, dx * drawn, dy * drawn);
    stroke_path(canvas->cr, fmax(cell * 0.05, 2), canvas->theme->inks[INK_TEXT]);
    return true;
}

static bool draw_timer(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Box box = figure->box;
    double width = box.w * 0.1, radius = (box.w - width) / 2;
    double x = box.x + box.w / 2, y = box.y + box.h / 2;
    double left = widget->motion.length ? 1 - figure->progress : widget->look.level / 1000.0;
    trace_arc(canvas->cr, x, y, radius, 1);
    stroke_path(canvas->cr, width, canvas->theme->track);
    if (left > 0) trace_arc(canvas->cr, x, y, radius, left);
    stroke_path(canvas->cr, width, canvas->theme->marks[widget->look.seat]);
    TextStyle style = text_style(canvas, widget->look);
    style.align = ALIGN_CENTRE;
    return text_draw(canvas->typesetter, canvas->cr, widget->label, box_inset(box, width, 0),
                     style);
}

static TextStyle bubble_style(const Canvas *canvas) {
    return (TextStyle){pixels(canvas, BUBBLE_TEXT), WEIGHT_REGULAR, ALIGN_CENTRE,
                       canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].label};
}

Size bubble_size(const Canvas *canvas, const char *text, double most) {
    int across = 2 * pixels(canvas, BUBBLE_ACROSS), down = 2 * pixels(canvas, BUBBLE_DOWN);
    Size inside = paragraph_size(canvas->typesetter, text, most - across, bubble_style(canvas));
    return (Size){inside.w + across, inside.h + down};
}

static bool draw_bubble(const Canvas *canvas, const char *text, Box box) {
    double radius = 7 * canvas->unit, halo = pixels(canvas, 1);
    /* The halo parts it from a button of the same colour underneath. */
    fill_rounded(canvas->cr, box_inset(box, -halo, -halo), radius + halo,
                 canvas->theme->background);
    fill_rounded(canvas->cr, box, radius, canvas->theme->buttons[TONE_STRONG][TOUCH_NONE].fill);
    box = box_inset(box, pixels(canvas, BUBBLE_ACROSS), pixels(canvas, BUBBLE_DOWN));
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

static bool draw_notice(const Canvas *canvas, const Figure *figure) {
    Box room = figure->box;
    Size size = bubble_size(canvas, figure->widget->label, room.w);
    Box box = box_cut_bottom(&room, fmin(size.h, room.h));
    box = (Box){round(box.x + (box.w - size.w) / 2), box.y, size.w, box.h};
    return draw_bubble(canvas, figure->widget->label, box);
}

bool draw_widget(const Canvas *canvas, const Figure *figure) {
    static bool (*const DRAW[WIDGET_KINDS])(const Canvas *, const Figure *) = {
        [WIDGET_TEXT] = draw_text,         [WIDGET_PARAGRAPH] = draw_paragraph,
        [WIDGET_PANEL] = draw_panel,       [WIDGET_BUTTON] = draw_button,
        [WIDGET_CELL] = draw_cell,         [WIDGET_MARK] = draw_lone_mark,
        [WIDGET_LINE] = draw_winning_line, [WIDGET_TIMER] = draw_timer,
        [WIDGET_NOTICE] = draw_notice,
    };
    return DRAW[figure->widget->kind](canvas, figure);
}
