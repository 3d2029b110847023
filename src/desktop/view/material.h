/* What a board and its marks are made of. Each material is one file that fills in an Art. */
#ifndef TTT_VIEW_MATERIAL_H
#define TTT_VIEW_MATERIAL_H

#include "desktop/view/board_layout.h"
#include "desktop/view/brush.h"
#include "desktop/view/canvas.h"

/* Where a mark is shown, which settles how much of its square it fills. */
typedef enum {
    SETTING_ALONE, /* off the board */
    SETTING_ROOMY,
    SETTING_CROWDED,
    SETTING_COLUMN, /* on a board where marks fall */
} Setting;

typedef struct {
    const char *label;
    int seat;
    Box square; /* in whole pixels */
    Setting setting;
    int cell;        /* picks among the ways in which a hand draws it */
    double progress; /* of its arrival */
    bool dissolving; /* it goes with the next move; only a translucent mark may */
} Mark;

/* What strokes are made with. Widths are shares of a mark's square. */
typedef struct {
    Hand hand;
    double mark_width, grid_width;
} Tool;

enum { SPECK_FORMS = 3 };

/* Draws the shape of one form of confetti, about 0, 0 and with a radius of about 1. */
typedef void SpeckShape(cairo_t *cr, int form);

typedef struct {
    /* The empty board. It is drawn once and kept, so it may be slow. */
    void (*board)(const Canvas *canvas, const Layout *layout);

    /* A mark is kept too, once it has arrived. */
    void (*mark)(const Canvas *canvas, const Mark *mark);

    /* For lines over the board, and for the functions of sketch_board.h. */
    Tool (*tool)(const Theme *theme);
    Brush (*brush)(const Theme *theme, Colour colour, double width);

    SpeckShape *speck; /* its confetti */
} Art;

extern const Art TILES_ART, PEN_ART, CHALK_ART, NEON_ART, WOOD_ART;

const Art *art_of(const Theme *theme);

/* For the materials that draw no strokes of their own. */
Tool plain_tool(const Theme *theme);
Brush plain_brush(const Theme *theme, Colour colour, double width);

Setting setting_for(int columns, int rows, bool falls);

/* Whether marks are solid pieces that are put down, rather than strokes that are drawn. */
bool marks_are_pieces(const Theme *theme, Setting setting);

/* The radius of the corners of whatever tints or outlines a cell. */
double cell_radius(const Theme *theme, Setting setting, Box cell);

/* The square that a drawn mark is measured by, which on a crowded board exceeds its cell. */
Box mark_square(const Mark *mark);

void paint_mark(const Canvas *canvas, Mark mark, double opacity);

/* The line that ended a game, between the middles of two squares. */
typedef struct {
    Vector from, to;
    double side; /* of a square */
    int steps;   /* from one end to the other, in squares */
    Setting setting;
    int seat;
    bool losing;
    double progress;
} EndLine;

/* Whether it must be painted before the marks, and not after them. */
bool end_line_lies_under(const Theme *theme, EndLine line);

void paint_end_line(const Canvas *canvas, EndLine line);

/* A soft shadow around a board that lies on the page. */
void paint_slab_shadow(const Canvas *canvas, const Layout *layout, double radius);

#endif
