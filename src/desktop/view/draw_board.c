#include "desktop/view/draw_board.h"

#include <math.h>

#include "desktop/view/marks.h"

/* In layout units. Below this a corner has no room for a dot, and marks fill more of the square. */
enum { SMALL_CELL = 64 };

static const double CORNER_SHARE = 0.13;

static Colour tile_colour(const Theme *theme, Look look) {
    if (look.flags & LOOK_WON) return theme->won_tiles[look.seat];
    return look.flags & LOOK_DIM ? theme->dim_tile : theme->surface;
}

static void draw_tile(const Canvas *canvas, Box box, Look look, Colour fill) {
    double radius = box.w * CORNER_SHARE, drop = 2.5 * canvas->unit;
    /* Small tiles lie too close for the background to part them, so their shadow goes all round. */
    bool small = box.w < SMALL_CELL * canvas->unit;
    Box shadow = small ? box_inset(box, -1, -1) : (Box){box.x, box.y + drop, box.w, box.h};
    fill_rounded(canvas->cr, shadow, radius + small, canvas->theme->shadow);
    canvas_surface(canvas, box, radius, fill);
    if (look.flags & LOOK_WON)
        outline_rounded(canvas->cr, box, radius, fmax(1, box.w * 0.012),
                        colour_mix(fill, canvas->theme->marks[look.seat], 0.5));
}

static void outline_dashed(cairo_t *cr, Box box, double radius, double width, Colour colour) {
    cairo_set_dash(cr, (const double[]){1.6 * width, 2.4 * width}, 2, 0);
    outline_rounded(cr, box, radius, width, colour);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_cell_badges(const Canvas *canvas, Box box, int flags, Colour ink) {
    double radius = box.w * CORNER_SHARE, width = fmax(1.5 * canvas->unit, box.w * 0.022);
    if (flags & LOOK_SUGGESTED) outline_dashed(canvas->cr, box, radius, width * 1.3, ink);
    if (!(flags & LOOK_LAST)) return;
    if (box.w < SMALL_CELL * canvas->unit)
        outline_rounded(canvas->cr, box, radius, width, ink);
    else
        fill_disc(canvas->cr, box.x + box.w * 0.885, box.y + box.h * 0.115, box.w * 0.032, ink);
}

bool draw_cell(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Box box = figure->box;
    Colour ink = canvas->theme->marks[widget->look.seat];
    Colour fill = tile_colour(canvas->theme, widget->look);
    bool inviting = !widget->refusal && (figure->touch || figure->focused);
    bool suggested = widget->look.flags & LOOK_SUGGESTED;
    if (suggested || figure->touch == TOUCH_PRESS) fill = colour_mix(fill, ink, 0.1);
    draw_tile(canvas, box, widget->look, fill);
    double growth = box.w < SMALL_CELL * canvas->unit ? box.w * 0.05 : 0;
    Box mark = box_inset(box, -growth, -growth);
    if (*widget->label)
        canvas_mark(canvas, widget->label, mark, ink, figure->progress);
    else if (inviting || suggested)
        canvas_mark(canvas, widget->ghost, mark, colour_mix(fill, ink, 0.3), 1);
    draw_cell_badges(canvas, box, widget->look.flags, ink);
    if (figure->focused)
        outline_rounded(canvas->cr, box_inset(box, -1, -1), box.w * CORNER_SHARE,
                        2.5 * canvas->unit, canvas->theme->inks[INK_TEXT]);
    return true;
}

bool draw_lone_mark(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    canvas_mark(canvas, widget->label, figure->box, canvas->theme->marks[widget->look.seat], 1);
    return true;
}

/* The cells beneath show through faintly, and so do the last move and the focus. */
bool draw_plaque(const Canvas *canvas, const Figure *figure) {
    if (figure->progress == 0) return true;
    Look look = figure->widget->look;
    Box box = box_inset(figure->box, -1, -1);
    trace_rounded(canvas->cr, box, box.w * CORNER_SHARE / 3);
    use_translucent(canvas->cr, tile_colour(canvas->theme, look), 0.9 * figure->progress);
    cairo_fill(canvas->cr);
    canvas_mark(canvas, figure->widget->label, box, canvas->theme->marks[look.seat],
                figure->progress);
    return true;
}

bool draw_frame(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    double cell = look.size * canvas->density;
    (look.flags & LOOK_DASHED ? outline_dashed : outline_rounded)(
        canvas->cr, figure->box, cell * 0.26, fmax(1.5, cell * 0.055),
        canvas->theme->marks[look.seat]);
    return true;
}

bool draw_winning_line(const Canvas *canvas, const Figure *figure) {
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

/* Rules the lines between a picture's cells: those that part groups, or the others. */
static void rule_picture(cairo_t *cr, const Picture *picture, Box box, double pitch,
                         bool between_groups) {
    for (int i = 1; i < ttt_max(picture->width, picture->height); i++) {
        if ((i % picture->group == 0) != between_groups) continue;
        if (i < picture->width) cairo_rectangle(cr, round(box.x + i * pitch), box.y, 1, box.h);
        if (i < picture->height) cairo_rectangle(cr, box.x, round(box.y + i * pitch), box.w, 1);
    }
    cairo_fill(cr);
}

/* Rings and crosses of a few pixels would blur, so those become a disc and a square. */
static void draw_miniature(const Canvas *canvas, int seat, Box square) {
    static const char *const MARKS[2][2] = {{"O", "X"}, {"●", "■"}};
    if (seat < 0) return;
    bool tiny = square.w < 9;
    if (tiny) square = box_inset(square, -square.w / 4, -square.h / 4);
    draw_mark(canvas->cr, MARKS[tiny][seat], square, canvas->theme->marks[seat], 1);
}

bool draw_picture(const Canvas *canvas, const Figure *figure) {
    const Picture *picture = figure->widget->data;
    const Theme *theme = canvas->theme;
    double pitch = fmin(figure->box.w / picture->width, figure->box.h / picture->height);
    Box box = box_centred(figure->box, pitch * picture->width, pitch * picture->height);
    use_colour(canvas->cr, colour_mix(theme->surface, theme->inks[INK_TEXT], 0.3));
    rule_picture(canvas->cr, picture, box, pitch, false);
    use_colour(canvas->cr, theme->inks[INK_MUTED]);
    rule_picture(canvas->cr, picture, box, pitch, true);
    for (int row = 0; row < picture->height; row++)
        for (int column = 0; column < picture->width; column++)
            draw_miniature(
                canvas, picture->marks[row * picture->width + column] - 1,
                (Box){box.x + column * pitch + 0.5, box.y + row * pitch + 0.5, pitch, pitch});
    return true;
}
