#include "desktop/view/draw_face.h"

#include <math.h>

#include "core/levels.h"

/* A face fills a square from -50 to 50. Each part is drawn twice, once in a mirror. */
typedef enum { END, OVAL, WEDGE, CURVE } Form;

typedef struct {
    Form form;
    Colour colour;
    /* An oval's centre, radii and tilt in degrees; a wedge's corners; a curve's ends, with the
     * point that bends it between them. */
    int8_t at[6];
} Part;

enum { MOST_PARTS = 10 };

typedef struct {
    Point eye;
    int mouth_y, mouth_width; /* a bird has none */
    Part parts[MOST_PARTS];
} Animal;

enum { DARK = 0x2b2430, CREAM = 0xfff7ec, PINK = 0xf3a6b2, BEAK = 0xf08a24 };

// clang-format off
static const Animal ANIMALS[TTT_LEVELS] = {
    {{14, 4}, 0, 0, { /* chick */
        {OVAL, 0xf2b71f, {6, -28, 4, 10, 30}}, {OVAL, 0xf2b71f, {0, -31, 4, 11}},
        {OVAL, 0xffd447, {0, 10, 36, 34}}, {OVAL, 0xffae6b, {24, 17, 6, 4}},
        {WEDGE, BEAK, {-6, 14, 6, 14, 0, 22}}}},
    {{20, -15}, 17, 20, { /* frog */
        {OVAL, 0x62b957, {20, -14, 15, 15}}, {OVAL, 0x62b957, {0, 15, 43, 29}},
        {OVAL, CREAM, {20, -15, 10, 10}}, {OVAL, 0xf5b0a0, {31, 13, 6, 4}},
        {OVAL, 0x347a35, {4, 7, 1, 2}}}},
    {{13, 8}, 29, 6, { /* mouse */
        {OVAL, 0xa7a5b0, {28, -16, 20, 20}}, {OVAL, PINK, {29, -16, 13, 13}},
        {OVAL, 0xb9b7c2, {0, 14, 32, 30}}, {OVAL, 0xe9738c, {0, 21, 5, 4}},
        {CURVE, 0x6b6875, {17, 22, 28, 18, 40, 19}}, {CURVE, 0x6b6875, {17, 26, 28, 26, 38, 30}}}},
    {{13, 13}, 30, 7, { /* rabbit */
        {OVAL, 0xd9bc9a, {14, -24, 9, 25, 10}}, {OVAL, PINK, {14, -23, 4, 17, 10}},
        {OVAL, 0xe3c9aa, {0, 18, 31, 27}}, {OVAL, CREAM, {0, 30, 16, 12}},
        {WEDGE, 0xe9738c, {-2, 22, 2, 22, 0, 24}}}},
    {{16, 0}, 32, 7, { /* pig */
        {WEDGE, 0xe8859b, {13, -22, 35, -31, 32, -6}}, {OVAL, 0xf7b3c0, {0, 10, 38, 34}},
        {OVAL, 0xe8859b, {0, 17, 15, 10}}, {OVAL, 0x9c4560, {6, 17, 2, 4}}}},
    {{16, 6}, 26, 7, { /* cat */
        {WEDGE, 0x8497bd, {9, -17, 31, -35, 35, -1}}, {WEDGE, PINK, {21, -16, 28, -23, 29, -11}},
        {OVAL, 0x94a7cc, {0, 13, 39, 31}}, {OVAL, CREAM, {0, 26, 16, 12}},
        {CURVE, 0x60719a, {0, -15, 0, -10, 0, -5}}, {CURVE, 0x60719a, {8, -14, 8, -11, 7, -7}},
        {WEDGE, 0xe9738c, {-2, 18, 2, 18, 0, 20}},
        {CURVE, 0x4d5b7d, {22, 20, 33, 16, 46, 17}}, {CURVE, 0x4d5b7d, {22, 25, 33, 25, 44, 29}}}},
    {{16, 5}, 33, 5, { /* fox */
        {WEDGE, 0xdf6a24, {8, -17, 32, -40, 35, -3}}, {WEDGE, 0x5a3322, {22, -19, 29, -27, 29, -14}},
        {OVAL, 0xf07f32, {0, 8, 36, 29}}, {WEDGE, CREAM, {43, 14, 0, 14, 0, 42}},
        {OVAL, CREAM, {22, 18, 19, 10, -15}}, {WEDGE, 0xf07f32, {-13, 4, 13, 4, 0, 25}},
        {OVAL, DARK, {0, 26, 5, 4}}}},
    {{16, 1}, 27, 7, { /* bear */
        {OVAL, 0x8f5f3c, {28, -21, 13, 13}}, {OVAL, 0xd8b48c, {28, -21, 7, 7}},
        {OVAL, 0xa06d47, {0, 9, 39, 35}}, {OVAL, 0xe8cba6, {0, 23, 18, 15}},
        {OVAL, DARK, {0, 17, 7, 5}}}},
    {{16, 2}, 32, 6, { /* wolf */
        {WEDGE, 0x66707f, {9, -19, 27, -44, 34, -7}}, {WEDGE, 0xcfd4dc, {20, -21, 25, -29, 27, -17}},
        {WEDGE, 0x7b8696, {30, -4, 45, 19, 10, 34}}, {OVAL, 0x7b8696, {0, 6, 35, 31}},
        {OVAL, 0xe4e7ec, {0, 26, 17, 18}}, {OVAL, 0xf6d45c, {16, 2, 7, 6, -15}},
        {CURVE, 0x39404d, {8, -5, 16, -9, 25, -10}}, {OVAL, DARK, {0, 21, 7, 5}}}},
    {{16, 3}, 0, 0, { /* owl */
        {WEDGE, 0x6c5596, {10, -21, 36, -35, 33, -5}}, {OVAL, 0x8068ad, {0, 9, 39, 35}},
        {OVAL, 0xe9def5, {17, 4, 18, 18}}, {OVAL, 0xf6c445, {16, 3, 10, 10}},
        {WEDGE, BEAK, {-4, 16, 4, 16, 0, 26}}, {CURVE, 0xc4b2e0, {6, 33, 11, 38, 16, 32}}}},
};
// clang-format on

static const double LINE = 2.2, WEDGE_CORNER = 5;

static void draw_part(cairo_t *cr, Part part) {
    const int8_t *at = part.at;
    use_colour(cr, part.colour);
    if (part.form == OVAL) {
        cairo_save(cr);
        cairo_translate(cr, at[0], at[1]);
        cairo_rotate(cr, at[4] * FULL_TURN / 360);
        cairo_scale(cr, at[2], at[3]);
        fill_disc(cr, 0, 0, 1, part.colour);
        cairo_restore(cr);
    } else if (part.form == WEDGE) {
        for (int i = 0; i < TTT_COUNT(part.at); i += 2) cairo_line_to(cr, at[i], at[i + 1]);
        cairo_close_path(cr);
        cairo_fill_preserve(cr);
        stroke_path(cr, WEDGE_CORNER, part.colour);
    } else {
        cairo_move_to(cr, at[0], at[1]);
        cairo_curve_to(cr, at[2], at[3], at[2], at[3], at[4], at[5]);
        stroke_path(cr, LINE, part.colour);
    }
}

static void draw_pair(cairo_t *cr, Part part) {
    for (int side = 0; side < 2; side++) {
        draw_part(cr, part);
        cairo_scale(cr, -1, 1);
    }
}

/* A winner shuts its eyes and smiles, and a loser looks surprised. */
static void draw_expression(cairo_t *cr, const Animal *animal, int flags) {
    Point eye = animal->eye;
    int y = animal->mouth_y, width = animal->mouth_width;
    for (int x = -eye.x; x <= eye.x; x += 2 * eye.x) {
        if (flags & LOOK_WON) {
            cairo_arc(cr, x, eye.y + 2, 4.5, FULL_TURN * 0.53, FULL_TURN * 0.97);
            stroke_path(cr, 2.8, DARK);
            continue;
        }
        fill_disc(cr, x, eye.y, flags & LOOK_LOSING ? 5.4 : 4.6, DARK);
        fill_disc(cr, x + 1.5, eye.y - 1.6, 1.5, 0xffffff);
    }
    if (width && flags & LOOK_LOSING) fill_disc(cr, 0, y + 2.5, 3.6, DARK);
    if (!width || flags & LOOK_LOSING) return;
    cairo_move_to(cr, -width, y);
    cairo_curve_to(cr, -width * 0.4, y + width * 0.65, width * 0.4, y + width * 0.65, width, y);
    stroke_path(cr, LINE, DARK);
}

bool draw_face(const Canvas *canvas, const Figure *figure) {
    cairo_t *cr = canvas->cr;
    const Animal *animal = &ANIMALS[figure->widget->look.level];
    double unit = fmin(figure->box.w, figure->box.h) / 100;
    if (unit <= 0) return true;
    Vector middle = box_middle(figure->box);
    cairo_save(cr);
    cairo_translate(cr, middle.x, middle.y);
    cairo_scale(cr, unit, unit);
    for (int i = 0; i < MOST_PARTS && animal->parts[i].form; i++) draw_pair(cr, animal->parts[i]);
    draw_expression(cr, animal, figure->widget->look.flags);
    cairo_restore(cr);
    return true;
}
