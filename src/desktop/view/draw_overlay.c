#include "desktop/view/draw_overlay.h"

#include <math.h>
#include <string.h>

#include "desktop/view/draw_cell.h"
#include "desktop/view/marks.h"
#include "desktop/view/stone.h"

enum { WHITE = 0xffffff, LEAST_TEXT = 7 };

/* How much shows of a mark that has yet to be made. */
static const double FORESEEN = 0.4, FORESEEN_PIECE = 0.62;

/* Stones have no colour of their own, and on a rack only a light one shows. */
static Colour colour_of(const Canvas *canvas, const Mark *mark, bool opposing) {
    const Theme *theme = canvas->theme;
    if (!marks_are_pieces(theme, mark->setting)) return theme->accents[mark->seat];
    if (!opposing) return theme->band;
    return theme->material == MATERIAL_WOOD && !theme->dark ? ALERT_RED : 0xff8f85;
}

void draw_stroke_underlay(const Canvas *canvas, const Figure *figure, EndLine line) {
    Mark mark = mark_of(figure);
    bool pieces = marks_are_pieces(canvas->theme, mark.setting),
         roomy = mark.setting == SETTING_ROOMY;
    cairo_move_to(canvas->cr, line.from.x, line.from.y);
    cairo_line_to(canvas->cr, line.to.x, line.to.y);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(canvas->cr, line.side * (roomy ? 0.26 : pieces ? 1 : 0.8));
    use_translucent(canvas->cr, colour_of(canvas, &mark, line.losing), pieces ? 0.42 : 0.24);
    cairo_stroke(canvas->cr);
}

/* Where there is no room for text that could be read, there is none. */
static void write_in(const Canvas *canvas, const char *text, Box box, double size, Colour colour) {
    size *= strlen(text) > 2 ? 0.78 : 1;
    TextStyle style = {(int)size, WEIGHT_BOLD, ALIGN_CENTRE, colour, false};
    if (size >= LEAST_TEXT) text_draw(canvas->typesetter, canvas->cr, text, box, style);
}

static void write_in_corner(const Canvas *canvas, const char *text, Box square) {
    Box corner = box_inset(square, square.w * 0.07, square.h * 0.02);
    corner.h = square.h * 0.2;
    double size = fmax(square.w * 0.12, fmin(corner.h, 12 * canvas->unit));
    TextStyle style = {(int)size, WEIGHT_BOLD, ALIGN_LEFT, canvas->theme->inks[INK_TEXT], false};
    text_draw(canvas->typesetter, canvas->cr, text, corner, style);
}

/* On a solid mark it is written in the board's own colour, and on any other it needs a pad. */
static void write_on_mark(const Canvas *canvas, const char *text, const Mark *mark, bool foreseen) {
    const Theme *theme = canvas->theme;
    bool tiles = theme->material == MATERIAL_TILES;
    bool solid = tiles && mark->setting != SETTING_COLUMN && shape_of(mark->label) == SHAPE_DISC;
    Colour ground = tiles ? theme->surface : theme->board.ground;
    Vector at = box_middle(mark->square);
    if (!solid)
        fill_disc(canvas->cr, at.x, at.y,
                  mark->square.w * (mark->setting == SETTING_COLUMN ? 0.3 : 0.24), ground);
    write_in(canvas, text, mark->square,
             mark->square.w * (mark->setting == SETTING_COLUMN ? 0.3 : 0.36),
             solid && !foreseen ? ground : theme->inks[INK_TEXT]);
}

static void draw_number(const Canvas *canvas, const Widget *widget, Mark mark) {
    const Theme *theme = canvas->theme;
    bool pieces = marks_are_pieces(theme, mark.setting),
         foreseen = widget->look.flags & LOOK_DASHED;
    mark.label = widget->ghost;
    if (foreseen) paint_mark(canvas, mark, pieces ? FORESEEN_PIECE : FORESEEN);
    if (theme->material == MATERIAL_WOOD)
        write_in(canvas, widget->label, mark.square,
                 mark.square.w * (mark.setting == SETTING_CROWDED ? 0.44 : 0.26),
                 stone_ink(canvas, mark.seat));
    else if (mark.setting == SETTING_ROOMY)
        write_in_corner(canvas, widget->label, mark.square);
    else
        write_on_mark(canvas, widget->label, &mark, foreseen);
}

static void draw_alert(const Canvas *canvas, const char *label, Vector at, double radius) {
    fill_disc(canvas->cr, at.x, at.y, radius + fmax(1, radius * 0.12), WHITE);
    fill_disc(canvas->cr, at.x, at.y, radius, ALERT_RED);
    write_in(canvas, label, (Box){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
             radius * 1.3, WHITE);
}

bool draw_sign(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Mark mark = mark_of(figure);
    Box square = mark.square;
    Vector at = box_middle(square);
    double radius = fmin(square.w * 0.25, 15 * canvas->unit),
           inset = square.w > 6 * radius ? 1.4 * radius : 0.8 * radius;
    switch ((Sign)widget->look.level) {
    case SIGN_NUMBER: draw_number(canvas, widget, mark); break;
    case SIGN_THREAT: draw_alert(canvas, widget->label, at, radius); break;
    case SIGN_FAULT:
        draw_alert(canvas, widget->label, (Vector){square.x + square.w - inset, square.y + inset},
                   radius);
        break;
    case SIGN_KEY:
        fill_disc(canvas->cr, at.x, at.y, radius * 0.6,
                  colour_of(canvas, &mark, widget->look.flags & LOOK_LOSING));
        break;
    case SIGN_BRANCH:
        fill_rounded(canvas->cr, box_centred(square, radius * 0.8, radius * 0.8), radius * 0.15,
                     canvas->theme->inks[INK_MUTED]);
        break;
    }
    return true;
}

bool draw_twig(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    Box box = figure->box;
    double pitch = box.w / look.level, width = canvas_pixels(canvas, 1.4), x = 0;
    for (int stem = 0; stem < look.level; stem++) {
        x = round(box.x + (stem + 0.3) * pitch);
        cairo_rectangle(canvas->cr, x, box.y, width, box.h);
    }
    if (look.flags & LOOK_BRANCHES)
        cairo_rectangle(canvas->cr, x, round(box.y + box.h / 2), box.x + box.w - x, width);
    use_colour(canvas->cr, canvas->theme->inks[INK_MUTED]);
    cairo_fill(canvas->cr);
    return true;
}
