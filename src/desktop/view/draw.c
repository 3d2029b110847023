#include "desktop/view/draw.h"

#include <math.h>

#include "core/format.h"
#include "core/unicode.h"
#include "desktop/view/draw_board.h"
#include "desktop/view/draw_graph.h"
#include "desktop/view/icons.h"
#include "desktop/view/paragraph.h"

/* In layout units. */
enum { CORNER = 11, BUBBLE_TEXT = 13, BUBBLE_ACROSS = 12, BUBBLE_DOWN = 5 };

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
        canvas_mark(canvas, widget->label, box_centred(box, box.w, box.w),
                    canvas->theme->marks[look.seat], 1);
    } else if (look.icon) {
        bool spent = widget->refusal && look.flags & LOOK_INLAID;
        draw_icon(canvas->cr, look.icon, box, canvas->unit, spent ? canvas->theme->track : colour);
    }
    if (look.icon || look.flags & LOOK_ROW) return true;
    if (look.flags & LOOK_CARD) box = box_cut_bottom(&box, CARD_CAPTION * canvas->unit);
    double margin = look.flags & LOOK_FLANKED ? box.h * FLANK_SHARE : 4 * canvas->unit;
    Weight weight = look.tone == TONE_FLAT && widget->refusal ? WEIGHT_REGULAR : look.weight;
    TextStyle style = {canvas_pixels(canvas, look.size), weight, ALIGN_CENTRE, colour, false};
    return text_draw(canvas->typesetter, canvas->cr, widget->label, box_inset(box, margin, 0),
                     style) ||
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

static double width_before(const Canvas *canvas, const char *text, int bytes, TextStyle style) {
    char start[2 * TTT_NAME_SIZE];
    return text_width(canvas->typesetter, ttt_format(start, sizeof start, "%.*s", bytes, text),
                      style);
}

/* `line` is as wide as the text, and may reach outside the field. */
static void draw_editing(const Canvas *canvas, const Widget *field, Box line, double caret,
                         TextStyle style) {
    double stroke = canvas_pixels(canvas, 1.4);
    double held =
        width_before(canvas, field->label, field->look.level - field->look.composing, style);
    if (field->look.flags & LOOK_CHOSEN) fill_rounded(canvas->cr, line, 0, canvas->theme->track);
    fill_rounded(canvas->cr, (Box){line.x + held, line.y + line.h, caret - held, stroke}, 0,
                 style.colour);
    fill_rounded(canvas->cr, (Box){round(line.x + caret), line.y, stroke, line.h}, 0, style.colour);
}

static bool draw_field(const Canvas *canvas, const Figure *figure) {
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
    double caret = width_before(canvas, field->label, field->look.level, style);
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
    bool upright = thumb.h > thumb.w;
    double *start = upright ? &thumb.y : &thumb.x, *length = upright ? &thumb.h : &thumb.w;
    *start += *length * (1000 - look.size) * look.level / 1e6;
    *length *= look.size / 1000.0;
    fill_rounded(canvas->cr, thumb, fmin(thumb.w, thumb.h) / 2,
                 canvas->theme->inks[figure->touch ? INK_TEXT : INK_MUTED]);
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

static bool draw_notice(const Canvas *canvas, const Figure *figure) {
    Box room = figure->box;
    Size size = bubble_size(canvas, figure->widget->label, room.w);
    Box box = box_cut_bottom(&room, fmin(size.h, room.h));
    box = (Box){round(box.x + (box.w - size.w) / 2), box.y, size.w, box.h};
    return draw_bubble(canvas, figure->widget->label, box);
}

bool draw_widget(const Canvas *canvas, const Figure *figure) {
    static Drawer *const DRAW[WIDGET_KINDS] = {
        [WIDGET_TEXT] = draw_text,
        [WIDGET_PARAGRAPH] = draw_paragraph,
        [WIDGET_PANEL] = draw_panel,
        [WIDGET_BUTTON] = draw_button,
        [WIDGET_CELL] = draw_cell,
        [WIDGET_MARK] = draw_lone_mark,
        [WIDGET_LINE] = draw_winning_line,
        [WIDGET_TIMER] = draw_timer,
        [WIDGET_NOTICE] = draw_notice,
        [WIDGET_PLAQUE] = draw_plaque,
        [WIDGET_FRAME] = draw_frame,
        [WIDGET_PICTURE] = draw_picture,
        [WIDGET_GRAPH] = draw_graph,
        [WIDGET_FIELD] = draw_field,
        [WIDGET_QR] = draw_qr,
        [WIDGET_SCROLLBAR] = draw_scrollbar,
    };
    return DRAW[figure->widget->kind](canvas, figure);
}
