#include "desktop/view/sketch.h"

#include <math.h>

#include "desktop/view/raster.h"

enum { LINE_PIECES = 10, RING_PIECES = 48, CORNER_PIECES = 6, MOST_TURNS = 8 };

/* A regular figure in a mark's square. Lengths are shares of that, and a ring has many corners. */
typedef struct {
    int corners;
    double turn, radius, drop;
} Outline;

static const Outline OUTLINES[SHAPE_NONE] = {
    [SHAPE_NOUGHT] = {RING_PIECES, -0.06, 0.275, 0},
    [SHAPE_DISC] = {RING_PIECES, -0.06, 0.27, 0},
    [SHAPE_RINGED_DISC] = {RING_PIECES, -0.06, 0.27, 0},
    [SHAPE_SQUARE] = {4, -0.125, 0.32, 0},
    [SHAPE_TRIANGLE] = {3, 0, 0.32, 0.065},
    [SHAPE_DIAMOND] = {4, 0, 0.3, 0},
};

void sketch_begin(Sketch *sketch, Hand hand) {
    sketch->hand = hand;
    sketch->count = 0;
}

static void add_piece(Sketch *sketch, Vector from, Vector to, double pressure) {
    if (sketch->count < MOST_PIECES) sketch->pieces[sketch->count++] = (Piece){from, to, pressure};
}

/* From -1 to 1, and different at each call. */
static double whim(Sketch *sketch) {
    return 2 * noise_at(sketch->hand.seed++, 7) - 1;
}

/* A hand presses hardest early in a stroke, and lifts at its end. */
static double pressure_at(const Sketch *sketch, double share) {
    return 1 + sketch->hand.swell * (sin(FULL_TURN / 2 * (0.18 + 0.8 * share)) - 0.7);
}

static Vector nudged(Sketch *sketch, Vector point, double most) {
    point.x += most * whim(sketch);
    point.y += most * whim(sketch);
    return point;
}

void sketch_line(Sketch *sketch, Vector from, Vector to, double scale) {
    double stray = sketch->hand.wobble * scale;
    int pieces = stray > 0 ? LINE_PIECES : 1;
    from = nudged(sketch, from, stray);
    to = nudged(sketch, to, stray);
    Vector bend = nudged(sketch, vector_between(from, to, 0.5), 1.6 * stray), at = from;
    for (int i = 1; i <= pieces; i++) {
        double share = (double)i / pieces;
        Vector next = vector_between(vector_between(from, bend, share),
                                     vector_between(bend, to, share), share);
        add_piece(sketch, at, next, pressure_at(sketch, share - 0.5 / pieces));
        at = next;
    }
}

void sketch_zigzag(Sketch *sketch, Vector from, Vector to, double height) {
    double length = hypot(to.x - from.x, to.y - from.y);
    int pieces = (int)fmin(length / height / 1.6 + 2, MOST_PIECES);
    Vector at = from;
    for (int i = 1; i <= pieces; i++) {
        double aside =
            (i % 2 ? 0.5 : -0.5) * height / length * (1 + 8 * sketch->hand.wobble * whim(sketch));
        Vector next = vector_between(from, to, (double)i / pieces);
        next = (Vector){next.x - (to.y - from.y) * aside, next.y + (to.x - from.x) * aside};
        add_piece(sketch, at, next, 1);
        at = next;
    }
}

void sketch_rounded(Sketch *sketch, Box box, double radius) {
    Box core = box_inset(box, radius, radius);
    Vector at = {box.x + box.w, core.y};
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i <= CORNER_PIECES; i++) {
            double angle = FULL_TURN / 4 * (corner + (double)i / CORNER_PIECES);
            Vector next = {core.x + (corner % 3 == 0 ? core.w : 0) + radius * cos(angle),
                           core.y + (corner < 2 ? core.h : 0) + radius * sin(angle)};
            add_piece(sketch, at, next, 1);
            at = next;
        }
}

static Vector point_on(Outline outline, Box square, double turns, double share) {
    double angle = FULL_TURN * (outline.turn + turns), radius = square.w * outline.radius * share;
    Vector middle = box_middle(square);
    return (Vector){middle.x + radius * sin(angle),
                    middle.y + square.w * outline.drop - radius * cos(angle)};
}

/* By hand it is a little oval, and its end runs past its start. */
static void sketch_ring(Sketch *sketch, Outline outline, Box square) {
    double wobble = sketch->hand.wobble, turns = 1 + 4 * wobble;
    double tilt = whim(sketch) * FULL_TURN, drift = wobble * (4.5 + 2 * whim(sketch));
    outline.turn += 3 * wobble * whim(sketch);
    Vector at = {0};
    for (int i = 0; i <= RING_PIECES; i++) {
        double share = (double)i / RING_PIECES;
        double size = 1 + 1.8 * wobble * sin(2 * FULL_TURN * share + tilt) + drift * (0.5 - share);
        Vector next = point_on(outline, square, share * turns, size);
        if (i > 0) add_piece(sketch, at, next, pressure_at(sketch, share));
        at = next;
    }
}

static void sketch_cross(Sketch *sketch, Box square) {
    Box arms = box_centred(square, square.w * 0.49, square.h * 0.51);
    double right = arms.x + arms.w, bottom = arms.y + arms.h;
    sketch_line(sketch, (Vector){arms.x, arms.y}, (Vector){right, bottom}, 1.3 * square.w);
    sketch_line(sketch, (Vector){right, arms.y}, (Vector){arms.x, bottom}, 1.3 * square.w);
}

void sketch_mark(Sketch *sketch, Shape shape, Box square) {
    Outline outline = OUTLINES[shape];
    if (shape == SHAPE_CROSS) sketch_cross(sketch, square);
    if (outline.corners == RING_PIECES) sketch_ring(sketch, outline, square);
    for (int i = 0; outline.corners < RING_PIECES && i < outline.corners; i++)
        sketch_line(sketch, point_on(outline, square, (double)i / outline.corners, 1),
                    point_on(outline, square, (i + 1.0) / outline.corners, 1), square.w / 2);
}

/* Winds inwards between two shares of the outline's size. */
static void sketch_spiral(Sketch *sketch, Outline outline, Box square, double spacing, double outer,
                          double inner) {
    int corners = outline.corners == RING_PIECES ? RING_PIECES / 2 : outline.corners;
    double depth = square.w * outline.radius * cos(FULL_TURN / 2 / corners) * (outer - inner);
    int pieces = corners * (1 + (int)fmin(ceil(depth / spacing), MOST_TURNS));
    Vector at = point_on(outline, square, 0, outer);
    for (int i = 1; i <= pieces; i++) {
        double wound = fmin(1, (double)i / (pieces - corners));
        Vector next =
            point_on(outline, square, (double)i / corners, outer + (inner - outer) * wound);
        add_piece(sketch, at, next, 1);
        at = next;
    }
}

void sketch_filling(Sketch *sketch, Shape shape, Box square, double spacing) {
    if (shape == SHAPE_NOUGHT || shape == SHAPE_CROSS) return;
    Outline outline = OUTLINES[shape];
    bool ringed = shape == SHAPE_RINGED_DISC;
    double half = 0.6 * spacing / (square.w * outline.radius); /* of a stroke's width */
    sketch_spiral(sketch, outline, square, spacing, 0.95, ringed ? fmin(0.66 + half, 0.95) : 0);
    if (ringed) sketch_spiral(sketch, outline, square, spacing, fmax(0.42 - half, 0.02), 0);
}

static double length_of(Piece piece) {
    return hypot(piece.to.x - piece.from.x, piece.to.y - piece.from.y);
}

void sketch_cut(Sketch *sketch, double share) {
    if (share >= 1) return;
    double left = 0;
    for (int i = 0; i < sketch->count; i++) left += length_of(sketch->pieces[i]) * share;
    int kept = 0;
    for (; kept < sketch->count && left > 0; kept++) {
        Piece *piece = &sketch->pieces[kept];
        double length = length_of(*piece);
        if (length > left) piece->to = vector_between(piece->from, piece->to, left / length);
        left -= length;
    }
    sketch->count = kept;
}
