#include "desktop/view/icons.h"

static void fill_polygon(cairo_t *cr, const Point *corners, int count, Colour colour) {
    for (int i = 0; i < count; i++) cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
    use_colour(cr, colour);
    cairo_fill_preserve(cr);
    stroke_path(cr, 1.5, colour);
}

static void draw_triangle(cairo_t *cr, int facing, Colour colour) {
    const Point corners[] = {{-4 * facing, -6}, {5 * facing, 0}, {-4 * facing, 6}};
    fill_polygon(cr, corners, TTT_COUNT(corners), colour);
}

static void draw_end_stop(cairo_t *cr, int facing, Colour colour) {
    cairo_translate(cr, -2 * facing, 0);
    draw_triangle(cr, facing, colour);
    cairo_move_to(cr, 8 * facing, -6);
    cairo_line_to(cr, 8 * facing, 6);
    stroke_path(cr, 2, colour);
}

static void draw_speaker(cairo_t *cr, bool sounding, Colour colour) {
    static const Point CONE[] = {{-8, -2}, {-5, -2}, {-1, -6}, {-1, 6}, {-5, 2}, {-8, 2}};
    fill_polygon(cr, CONE, TTT_COUNT(CONE), colour);
    for (int i = 0; i < 2; i++) {
        cairo_new_sub_path(cr);
        if (sounding) {
            cairo_arc(cr, 0, 0, 4 + 4 * i, -0.75, 0.75);
        } else {
            cairo_move_to(cr, 3, i ? 2.5 : -2.5);
            cairo_line_to(cr, 8, i ? -2.5 : 2.5);
        }
    }
    stroke_path(cr, 1.6, colour);
}

/* A power switch, since a cross would be taken for a mark. */
static void draw_power(cairo_t *cr, Colour colour) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0.5, 6.5, -0.9, 4.04);
    cairo_move_to(cr, 0, -7.5);
    cairo_line_to(cr, 0, -0.5);
    stroke_path(cr, 1.7, colour);
}

static void draw_back_arrow(cairo_t *cr, Colour colour) {
    cairo_move_to(cr, -1, -6);
    cairo_line_to(cr, -7, 0);
    cairo_line_to(cr, -1, 6);
    cairo_move_to(cr, -7, 0);
    cairo_line_to(cr, 7, 0);
    stroke_path(cr, 2, colour);
}

static void draw_cog(cairo_t *cr, Colour colour) {
    enum { TEETH = 8 };
    trace_arc(cr, 0, 0, 4.4, 1);
    for (int i = 0; i < TEETH; i++) {
        cairo_move_to(cr, 0, 5.2);
        cairo_line_to(cr, 0, 6.8);
        cairo_rotate(cr, FULL_TURN / TEETH);
    }
    stroke_path(cr, 2.6, colour);
}

static void draw_question_mark(cairo_t *cr, Colour colour) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, -3.2, 3.8, 3.4, 7.1);
    cairo_curve_to(cr, 1, 0.6, 0, 0.8, 0, 2.8);
    stroke_path(cr, 2, colour);
    fill_disc(cr, 0, 6.8, 1.3, colour);
}

void draw_icon(cairo_t *cr, Icon icon, Box box, double unit, Colour colour) {
    cairo_save(cr);
    cairo_translate(cr, box.x + box.w / 2, box.y + box.h / 2);
    cairo_scale(cr, unit, unit);
    switch (icon) {
    case ICON_NONE:
    case ICON_MARK: break;
    case ICON_FIRST: draw_end_stop(cr, -1, colour); break;
    case ICON_LAST: draw_end_stop(cr, 1, colour); break;
    case ICON_PREVIOUS: draw_triangle(cr, -1, colour); break;
    case ICON_NEXT: draw_triangle(cr, 1, colour); break;
    case ICON_SOUND: draw_speaker(cr, true, colour); break;
    case ICON_MUTED: draw_speaker(cr, false, colour); break;
    case ICON_BACK: draw_back_arrow(cr, colour); break;
    case ICON_SETTINGS: draw_cog(cr, colour); break;
    case ICON_HELP: draw_question_mark(cr, colour); break;
    case ICON_QUIT: draw_power(cr, colour); break;
    }
    cairo_restore(cr);
}
