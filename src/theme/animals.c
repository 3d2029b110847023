#include "theme/animals.h"

#include "core/levels.h"

/* Each part is drawn twice, once in a mirror. */
enum { OVAL = FACE_OVAL, WEDGE = FACE_WEDGE, CURVE = FACE_CURVE };

typedef struct {
    int form;
    Colour colour;
    int8_t at[6]; /* as a shape's, but a curve has one point between its ends */
} Part;

enum { MOST_PARTS = 10 };

typedef struct {
    struct {
        int x, y;
    } eye;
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

static FaceShape shape_of(Part part, int side) {
    double x0 = side * part.at[0], y0 = part.at[1], x1 = side * part.at[2], y1 = part.at[3],
           x2 = side * part.at[4], y2 = part.at[5];
    if (part.form == OVAL)
        return (FaceShape){FACE_OVAL, part.colour, {x0, y0, part.at[2], y1, x2}, 0};
    if (part.form == WEDGE)
        return (FaceShape){FACE_WEDGE, part.colour, {x0, y0, x1, y1, x2, y2}, WEDGE_CORNER};
    return (FaceShape){FACE_CURVE, part.colour, {x0, y0, x1, y1, x1, y1, x2, y2}, LINE};
}

static FaceShape disc(double x, double y, double radius, Colour colour) {
    return (FaceShape){FACE_OVAL, colour, {x, y, radius, radius}, 0};
}

/* It sags by `drop`, or arches if that is negative. */
static FaceShape bow(double x, double y, double reach, double drop, double width) {
    double inner = reach * (drop < 0 ? 0.7 : 0.4);
    return (FaceShape){FACE_CURVE,
                       DARK,
                       {x - reach, y, x - inner, y + drop, x + inner, y + drop, x + reach, y},
                       width};
}

/* A winner shuts its eyes and smiles, and a loser looks surprised. */
static FaceShape *add_expression(FaceShape *next, const Animal *animal, FaceMood mood) {
    int y = animal->eye.y, width = animal->mouth_width;
    for (int x = -animal->eye.x; x <= animal->eye.x; x += 2 * animal->eye.x) {
        *next++ = mood == FACE_WON ? bow(x, y + 1.2, 4.4, -4.9, 2.8)
                                   : disc(x, y, mood == FACE_LOST ? 5.4 : 4.6, DARK);
        if (mood != FACE_WON) *next++ = disc(x + 1.5, y - 1.6, 1.5, 0xffffff);
    }
    if (width)
        *next++ = mood == FACE_LOST ? disc(0, animal->mouth_y + 2.5, 3.6, DARK)
                                    : bow(0, animal->mouth_y, width, width * 0.65, LINE);
    return next;
}

int animal_face(int rung, FaceMood mood, FaceShape shapes[MOST_FACE_SHAPES]) {
    const Animal *animal = &ANIMALS[rung];
    FaceShape *next = shapes;
    for (int i = 0; i < MOST_PARTS && animal->parts[i].form; i++)
        for (int side = 1; side >= -1; side -= 2) *next++ = shape_of(animal->parts[i], side);
    return (int)(add_expression(next, animal, mood) - shapes);
}
