#include "desktop/view/draw_face.h"

#include <math.h>

#include "theme/animals.h"

static void draw_shape(cairo_t *cr, const FaceShape *shape) {
    const double *at = shape->at;
    use_colour(cr, shape->colour);
    if (shape->form == FACE_OVAL) {
        cairo_save(cr);
        cairo_translate(cr, at[0], at[1]);
        cairo_rotate(cr, at[4] * FULL_TURN / 360);
        cairo_scale(cr, at[2], at[3]);
        fill_disc(cr, 0, 0, 1, shape->colour);
        cairo_restore(cr);
        return;
    }
    cairo_move_to(cr, at[0], at[1]);
    if (shape->form == FACE_WEDGE) {
        cairo_line_to(cr, at[2], at[3]);
        cairo_line_to(cr, at[4], at[5]);
        cairo_close_path(cr);
        cairo_fill_preserve(cr);
    } else {
        cairo_curve_to(cr, at[2], at[3], at[4], at[5], at[6], at[7]);
    }
    stroke_path(cr, shape->width, shape->colour);
}

bool draw_face(const Canvas *canvas, const Figure *figure) {
    cairo_t *cr = canvas->cr;
    Look look = figure->widget->look;
    double unit = fmin(figure->box.w, figure->box.h) / 100;
    if (unit <= 0) return true;
    FaceShape shapes[MOST_FACE_SHAPES];
    FaceMood mood = look.flags & LOOK_WON      ? FACE_WON
                    : look.flags & LOOK_LOSING ? FACE_LOST
                                               : FACE_CALM;
    Vector middle = box_middle(figure->box);
    cairo_save(cr);
    cairo_translate(cr, middle.x, middle.y);
    cairo_scale(cr, unit, unit);
    for (int i = 0, count = animal_face(look.level, mood, shapes); i < count; i++)
        draw_shape(cr, &shapes[i]);
    cairo_restore(cr);
    return true;
}
