#include "desktop/view/draw.h"

#include <math.h>

#include "desktop/view/draw_board.h"
#include "desktop/view/draw_bubble.h"
#include "desktop/view/draw_cell.h"
#include "desktop/view/draw_face.h"
#include "desktop/view/draw_field.h"
#include "desktop/view/draw_flourish.h"
#include "desktop/view/draw_graph.h"
#include "desktop/view/draw_overlay.h"
#include "desktop/view/draw_picture.h"
#include "desktop/view/icons.h"
#include "desktop/view/paragraph.h"

/* In layout units. */
enum { CORNER = 11 };

static bool draw_text(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    return text_draw(canvas->typesetter, canvas->cr, figure->widget->label, figure->box,
                     canvas_text_style(canvas, look)) ||
           look.flags & LOOK_NAME;
}

static bool draw_paragraph(const Canvas *canvas, const Figure *figure) {
    return paragraph_draw(canvas->typesetter, canvas->cr, figure->widget->label, figure->box,
                          canvas_text_style(canvas, figure->widget->look));
}

static bool draw_panel(const Canvas *canvas, const Figure *figure) {
    canvas_surface(canvas, figure->box, 14 * canvas->unit, canvas->theme->surface);
    return true;
}

static ButtonColours button_colours(const Theme *theme, const Figure *figure) {
    Look look = figure->widget->look;
    ButtonColours colours = theme->buttons[look.tone][figure->touch];
    if (!figure->widget->refusal) return colours;
    /* A button with no face of its own to turn grey fades instead. */
    if (look.tone != TONE_FLAT && !(look.flags & LOOK_INLAID))
        return theme->buttons[TONE_GREY][TOUCH_NONE];
    return (ButtonColours){colours.fill, theme->inks[INK_MUTED]};
}

static bool draw_button_label(const Canvas *canvas, const Figure *figure, Colour colour) {
    const Widget *widget = figure->widget;
    Look look = widget->look;
    Box box = figure->box;
    if (look.icon == ICON_MARK) {
        draw_mark_icon(canvas, widget->label, look.seat, box_centred(box, box.w, box.w));
    } else if (look.icon) {
        bool spent = widget->refusal && look.flags & LOOK_INLAID;
        draw_icon(canvas->cr, look.icon, box, canvas->unit, spent ? canvas->theme->track : colour);
    }
    if (look.icon || look.flags & LOOK_ROW) return true;
    double margin = look.flags & LOOK_FLANKED ? box.h * FLANK_SHARE : 4 * canvas->unit;
    Weight weight = look.tone == TONE_FLAT && widget->refusal ? WEIGHT_REGULAR : look.weight;
    TextStyle style = {canvas_pixels(canvas, look.size), weight, ALIGN_CENTRE, colour, false};
    box = box_inset(box, margin, 0);
    if (look.flags & LOOK_WRAPS)
        return paragraph_draw_label(canvas->typesetter, canvas->cr, widget->label, box, style);
    return text_draw(canvas->typesetter, canvas->cr, widget->label, box, style) ||
           look.flags & LOOK_NAME;
}

static bool draw_button(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    ButtonColours colours = button_colours(canvas->theme, figure);
    double radius = fmin(CORNER * canvas->unit, figure->box.h / 4);
    bool bare = look.tone == TONE_FLAT || look.flags & LOOK_INLAID || look.icon == ICON_MARK;
    if (!bare || figure->touch) canvas_surface(canvas, figure->box, radius, colours.fill);
    if (look.flags & LOOK_CHOSEN && look.tone != TONE_STRONG)
        outline_rounded(canvas->cr, figure->box, radius, 2 * canvas->unit, colours.label);
    if (figure->focused) canvas_focus_ring(canvas, figure->box, radius);
    return draw_button_label(canvas, figure, colours.label);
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
    TextStyle style = canvas_text_style(canvas, widget->look);
    style.align = ALIGN_CENTRE;
    return text_draw(canvas->typesetter, canvas->cr, widget->label, box_inset(box, width, 0),
                     style);
}

static bool draw_scrollbar(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    Box thumb = box_inset(figure->box, 3 * canvas->unit, 3 * canvas->unit);
    thumb.y += thumb.h * (1000 - look.size) * look.level / 1e6;
    thumb.h *= look.size / 1000.0;
    fill_rounded(canvas->cr, thumb, thumb.w / 2,
                 canvas->theme->inks[figure->touch ? INK_TEXT : INK_MUTED]);
    return true;
}

static bool draw_bar(const Canvas *canvas, const Figure *figure) {
    Box box = figure->box;
    fill_rounded(canvas->cr, box, box.h / 2, canvas->theme->track);
    box.w *= figure->widget->look.level / 1000.0;
    if (box.w > 0)
        fill_rounded(canvas->cr, box, box.h / 2,
                     canvas->theme->buttons[TONE_GREEN][TOUCH_NONE].fill);
    return true;
}

static bool draw_tick(const Canvas *canvas, const Figure *figure) {
    ButtonColours green = canvas->theme->buttons[TONE_GREEN][TOUCH_NONE];
    Vector at = box_middle(figure->box);
    double radius = fmin(figure->box.w, figure->box.h) / 2;
    fill_disc(canvas->cr, at.x, at.y, radius, green.fill);
    cairo_move_to(canvas->cr, at.x - 0.44 * radius, at.y + 0.04 * radius);
    cairo_line_to(canvas->cr, at.x - 0.12 * radius, at.y + 0.36 * radius);
    cairo_line_to(canvas->cr, at.x + 0.44 * radius, at.y - 0.32 * radius);
    stroke_path(canvas->cr, 0.24 * radius, green.label);
    return true;
}

/* Black on white in every theme, in whole pixels and with a clear margin, for any camera's sake. */
static bool draw_qr(const Canvas *canvas, const Figure *figure) {
    const uint8_t *modules = figure->widget->data;
    int side = figure->widget->look.level;
    double module = floor(figure->box.w / (side + 8));
    Box code = box_centred(figure->box, module * side, module * side);
    fill_rounded(canvas->cr, figure->box, CORNER * canvas->unit, 0xffffff);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (modules[y * side + x])
                cairo_rectangle(canvas->cr, round(code.x) + x * module, round(code.y) + y * module,
                                module, module);
    use_colour(canvas->cr, 0x000000);
    cairo_fill(canvas->cr);
    return true;
}

bool draw_widget(const Canvas *canvas, const Figure *figure) {
    static Drawer *const DRAW[WIDGET_KINDS] = {
        [WIDGET_TEXT] = draw_text,
        [WIDGET_PARAGRAPH] = draw_paragraph,
        [WIDGET_PANEL] = draw_panel,
        [WIDGET_BUTTON] = draw_button,
        [WIDGET_BOARD] = draw_board,
        [WIDGET_FLOURISH] = draw_flourish,
        [WIDGET_CELL] = draw_cell,
        [WIDGET_MARK] = draw_lone_mark,
        [WIDGET_LINE] = draw_winning_line,
        [WIDGET_TIMER] = draw_timer,
        [WIDGET_NOTICE] = draw_notice,
        [WIDGET_PLAQUE] = draw_plaque,
        [WIDGET_FRAME] = draw_frame,
        [WIDGET_PICTURE] = draw_picture,
        [WIDGET_GRAPH] = draw_graph,
        [WIDGET_SIGN] = draw_sign,
        [WIDGET_TWIG] = draw_twig,
        [WIDGET_FIELD] = draw_field,
        [WIDGET_FACE] = draw_face,
        [WIDGET_BAR] = draw_bar,
        [WIDGET_PLOT] = draw_plot,
        [WIDGET_TICK] = draw_tick,
        [WIDGET_QR] = draw_qr,
        [WIDGET_SCROLLBAR] = draw_scrollbar,
    };
    Drawer *draw = DRAW[figure->widget->kind]; /* a veil and a stroke are all underlay */
    return !draw || draw(canvas, figure);
}
