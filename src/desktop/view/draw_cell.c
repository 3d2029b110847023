#include "desktop/view/draw_cell.h"

#include <math.h>

#include "desktop/view/stone.h"

/* How much shows of each kind of faint mark. */
static const double GHOST = 0.3, GHOST_PIECE = 0.5, DISSOLVING = 0.8, COVERED = 0.16, BEATEN = 0.55;

/* On a board of no more cells than this, a small dot is enough to show the last move. */
enum { FEW_CELLS = 9 };

Mark mark_of(const Figure *figure) {
    const Widget *widget = figure->widget;
    BoardPlan plan = plan_of(widget);
    return (Mark){.label = widget->label,
                  .seat = widget->look.seat,
                  .square = figure->box,
                  .setting = setting_for(plan.columns, plan.rows, plan.falls),
                  .cell = widget->look.cell,
                  .progress = 1};
}

static bool is_dimming(const Figure *figure) {
    return figure->widget->look.dimming != DIMMING_NONE;
}

static bool is_falling(const Figure *figure) {
    return figure->widget->look.flags & LOOK_FALLS && !is_dimming(figure) && figure->progress < 1;
}

double cell_mark_height(const Canvas *canvas, const Figure *figure) {
    if (!is_falling(figure)) return 0;
    double left = 1 - figure->progress * figure->progress;
    return round(figure->widget->look.level * canvas->density * left);
}

static bool shows_as_last(const Figure *figure) {
    return figure->widget->look.flags & LOOK_LAST && !is_falling(figure);
}

static bool has_corner_dot(const Canvas *canvas, const Figure *figure) {
    BoardPlan plan = plan_of(figure->widget);
    return plan.columns * plan.rows <= FEW_CELLS &&
           !marks_are_pieces(canvas->theme, mark_of(figure).setting);
}

static bool shows_ghost(const Figure *figure) {
    const Widget *widget = figure->widget;
    bool considered = figure->touch || figure->focused || widget->look.flags & LOOK_AIMED;
    return !*widget->label && widget->ghost &&
           (widget->look.flags & LOOK_SUGGESTED || (considered && !widget->refusal));
}

/* What is tinted or outlined: the tile, the place of a piece, or the room between drawn lines. */
static Box face_of(const Canvas *canvas, const Mark *mark) {
    double side = mark->square.w;
    if (marks_are_pieces(canvas->theme, mark->setting))
        side *= 2 * stone_share(mark->setting);
    else if (canvas->theme->material != MATERIAL_TILES && mark->setting == SETTING_ROOMY)
        side *= 0.9;
    return box_centred(mark->square, side, side);
}

static void tint(const Canvas *canvas, const Mark *mark, Colour colour, double opacity) {
    Box face = face_of(canvas, mark);
    tint_rounded(canvas->cr, face, cell_radius(canvas->theme, mark->setting, face), colour,
                 opacity);
}

static void outline(const Canvas *canvas, const Mark *mark, double beyond, double width,
                    Colour colour, bool dashed) {
    Box face = box_inset(face_of(canvas, mark), -beyond, -beyond);
    (dashed ? outline_dashed : outline_rounded)(
        canvas->cr, face, cell_radius(canvas->theme, mark->setting, face), width, colour);
}

/* The washes of neighbouring cells meet, so that a column is tinted as one. */
static void wash(const Canvas *canvas, const Figure *figure, Colour colour, double opacity) {
    int gap = plan_of(figure->widget).gap;
    Rect rect = figure->widget->rect;
    int above = canvas->theme->material == MATERIAL_TILES ? 0 : gap / 2; /* a tile's lip is below */
    Box box =
        canvas_box(canvas, (Rect){rect.x - gap / 2, rect.y - above, rect.w + gap, rect.h + gap});
    cairo_rectangle(canvas->cr, box.x, box.y, box.w, box.h);
    use_translucent(canvas->cr, colour, opacity);
    cairo_fill(canvas->cr);
}

void draw_veil(const Canvas *canvas, const Figure *figure) {
    double left = figure->widget->look.flags & LOOK_GONE ? 1 - figure->progress : 1;
    double strength = canvas->theme->material == MATERIAL_TILES ? 0.5 : 0.3;
    if (left > 0) wash(canvas, figure, canvas->theme->board.ground, strength * left);
}

static void draw_aim(const Canvas *canvas, const Figure *figure, const Mark *mark) {
    const Theme *theme = canvas->theme;
    if (theme->material == MATERIAL_WOOD)
        tint(canvas, mark, 0xffffff, theme->dark ? 0.14 : 0.26);
    else if (theme->material == MATERIAL_TILES)
        tint(canvas, mark, theme->marks[mark->seat], 0.16);
    else
        wash(canvas, figure, theme->marks[mark->seat], 0.08);
}

static void draw_won_tile(const Canvas *canvas, const Mark *mark) {
    const Theme *theme = canvas->theme;
    Colour fill = theme->won_tiles[mark->seat];
    tint(canvas, mark, fill, 1);
    outline(canvas, mark, 0, fmax(1, mark->square.w * 0.014),
            colour_mix(fill, theme->marks[mark->seat], 0.55), false);
}

void draw_cell_underlay(const Canvas *canvas, const Figure *figure) {
    const Theme *theme = canvas->theme;
    Mark mark = mark_of(figure);
    int flags = figure->widget->look.flags;
    bool tiles = theme->material == MATERIAL_TILES, pieces = marks_are_pieces(theme, mark.setting);
    if (flags & LOOK_SUGGESTED && theme->material == MATERIAL_WOOD)
        tint(canvas, &mark, colour_mix(theme->band, 0xffffff, 0.25), 1);
    else if (flags & LOOK_SUGGESTED || figure->touch == TOUCH_PRESS)
        tint(canvas, &mark, theme->marks[mark.seat], 0.12);
    else if (flags & LOOK_AIMED && !*mark.label)
        draw_aim(canvas, figure, &mark);
    else if (flags & LOOK_WON && tiles && !pieces)
        draw_won_tile(canvas, &mark);
    else if (shows_as_last(figure) && !pieces && !has_corner_dot(canvas, figure))
        tint(canvas, &mark, theme->marks[mark.seat], 0.13);
}

static double opacity_of(const Canvas *canvas, const Figure *figure, const Mark *mark) {
    int flags = figure->widget->look.flags;
    Dimming dimming = figure->widget->look.dimming;
    if (dimming == DIMMING_COVERED) return 1 - (1 - COVERED) * figure->progress;
    if (flags & LOOK_FADING) return DISSOLVING;
    /* A faint piece would be a ghost, and high contrast must stay high. */
    if (marks_are_pieces(canvas->theme, mark->setting) || canvas->theme->outlined) return 1;
    return dimming == DIMMING_BEATEN ? 1 - (1 - BEATEN) * figure->progress : 1;
}

/* A disc falls behind the rack, and shows through the two holes that it is passing. */
static void clip_to_holes(const Canvas *canvas, const Figure *figure, double height) {
    BoardPlan plan = plan_of(figure->widget);
    double pitch = (plan.side + plan.gap) * canvas->density;
    int lower = (int)(height / pitch), row = figure->widget->look.cell / plan.columns;
    Vector at = box_middle(figure->box);
    for (int above = lower; above <= ttt_min(lower + 1, row); above++)
        trace_arc(canvas->cr, at.x, at.y - above * pitch,
                  figure->box.w * stone_share(SETTING_COLUMN), 1);
    cairo_clip(canvas->cr);
}

static void draw_falling_mark(const Canvas *canvas, const Figure *figure, Mark mark) {
    double height = cell_mark_height(canvas, figure);
    mark.square.y -= height;
    cairo_save(canvas->cr);
    if (canvas->theme->material == MATERIAL_TILES && height > 0)
        clip_to_holes(canvas, figure, height);
    paint_mark(canvas, mark, 1);
    cairo_restore(canvas->cr);
}

static void draw_own_mark(const Canvas *canvas, const Figure *figure, Mark mark) {
    if (is_falling(figure)) {
        draw_falling_mark(canvas, figure, mark);
        return;
    }
    mark.dissolving = figure->widget->look.flags & LOOK_FADING;
    if (!is_dimming(figure)) mark.progress = figure->progress;
    paint_mark(canvas, mark, opacity_of(canvas, figure, &mark));
}

static void draw_ghost(const Canvas *canvas, const Figure *figure, Mark mark) {
    mark.label = figure->widget->ghost;
    bool hint = figure->widget->look.flags & LOOK_SUGGESTED; /* whose tint must show through */
    bool strong =
        (marks_are_pieces(canvas->theme, mark.setting) && !hint) || canvas->theme->outlined;
    paint_mark(canvas, mark, strong ? GHOST_PIECE : canvas->theme->dark ? GHOST + 0.06 : GHOST);
}

static void draw_barred(const Canvas *canvas, const Mark *mark) {
    Vector at = box_middle(mark->square);
    if (canvas->theme->material == MATERIAL_WOOD) /* hides the crossing */
        fill_disc(canvas->cr, at.x, at.y, mark->square.w * 0.36, canvas->theme->board.ground);
    draw_forbidden_sign(canvas->cr, mark_square(mark), canvas->theme->forbidden);
}

/* No line runs through it: a band lies under a stone's dot, and the rest go round the mark. */
static void draw_last_sign(const Canvas *canvas, const Mark *mark) {
    const Theme *theme = canvas->theme;
    double side = mark->square.w, width = fmax(1.5 * canvas->unit, side * 0.022);
    Vector at = box_middle(mark->square);
    if (theme->material == MATERIAL_WOOD)
        fill_disc(canvas->cr, at.x, at.y, fmax(side * 0.075, fmin(side * 0.14, 4 * canvas->unit)),
                  stone_ink(canvas, mark->seat));
    else if (marks_are_pieces(theme, mark->setting))
        outline(canvas, mark, width, 1.5 * width, 0xffffff, false);
    else
        outline(canvas, mark, 0, width, theme->marks[mark->seat], false);
}

/* A winning line would run over it, and shows the move well enough. */
static void draw_corner_dot(const Canvas *canvas, const Figure *figure, const Mark *mark) {
    Box square = mark->square;
    double inset = square.w * (canvas->theme->finish == TILES_ROUND ? 0.2 : 0.11);
    if (figure->widget->look.flags & LOOK_WON) return;
    fill_disc(canvas->cr, square.x + square.w - inset, square.y + inset, square.w * 0.024,
              canvas->theme->marks[mark->seat]);
}

/* On a rack, only a light colour shows. */
static Colour ring_colour(const Canvas *canvas, const Mark *mark, Colour usual) {
    const Theme *theme = canvas->theme;
    return theme->material == MATERIAL_TILES && mark->setting == SETTING_COLUMN ? theme->band
                                                                                : usual;
}

/* How far outside its face a ring goes: clear of a piece, or inside a tile's own outline. */
static double ring_reach(const Canvas *canvas, const Mark *mark) {
    if (marks_are_pieces(canvas->theme, mark->setting))
        return (mark->setting == SETTING_ROOMY ? 7 : 3) * canvas->unit;
    return canvas->theme->outlined ? -mark->square.w * 0.05 : 0;
}

static void draw_rings(const Canvas *canvas, const Figure *figure, const Mark *mark) {
    const Theme *theme = canvas->theme;
    double width = fmin(fmax(2 * canvas->unit, mark->square.w * 0.02), 4 * canvas->unit);
    double reach = ring_reach(canvas, mark);
    if (figure->widget->look.flags & LOOK_SUGGESTED)
        outline(canvas, mark, reach, width, ring_colour(canvas, mark, theme->accents[mark->seat]),
                true);
    if (figure->focused)
        outline(canvas, mark, reach + 1, width + canvas->unit,
                ring_colour(canvas, mark, theme->inks[INK_TEXT]), false);
}

bool draw_cell(const Canvas *canvas, const Figure *figure) {
    Mark mark = mark_of(figure);
    if (*mark.label)
        draw_own_mark(canvas, figure, mark);
    else if (figure->widget->look.flags & LOOK_FORBIDDEN)
        draw_barred(canvas, &mark);
    else if (shows_ghost(figure))
        draw_ghost(canvas, figure, mark);
    if (shows_as_last(figure) && has_corner_dot(canvas, figure))
        draw_corner_dot(canvas, figure, &mark);
    else if (shows_as_last(figure) && !(figure->widget->look.flags & LOOK_NUMBERED))
        draw_last_sign(canvas, &mark);
    draw_rings(canvas, figure, &mark);
    return true;
}

/* The last move, over a plaque or a losing line. A pad parts it from them. */
static void draw_raised_mark(const Canvas *canvas, const Mark *mark) {
    const Theme *theme = canvas->theme;
    Colour ground = theme->material == MATERIAL_TILES ? theme->surface : theme->board.ground;
    if (theme->material == MATERIAL_WOOD)
        outline(canvas, mark, mark->square.w * 0.05, mark->square.w * 0.07, ground, false);
    else
        tint(canvas, mark, colour_mix(ground, theme->marks[mark->seat], 0.15), 1);
    paint_mark(canvas, *mark, 1);
    draw_last_sign(canvas, mark);
}

bool draw_lone_mark(const Canvas *canvas, const Figure *figure) {
    Mark mark = mark_of(figure);
    int flags = figure->widget->look.flags;
    mark.dissolving = flags & LOOK_GONE;
    if (!(flags & LOOK_LAST))
        paint_mark(canvas, mark, mark.dissolving ? DISSOLVING * (1 - figure->progress) : 1);
    else if (has_corner_dot(canvas, figure))
        draw_corner_dot(canvas, figure, &mark);
    else if (figure->progress > 0)
        draw_raised_mark(canvas, &mark);
    return true;
}

void draw_mark_icon(const Canvas *canvas, const char *label, int seat, Box box) {
    box = rect_box(box_rect(box, 1));
    paint_mark(canvas, (Mark){.label = label, .seat = seat, .square = box, .progress = 1}, 1);
    if (canvas->theme->material == MATERIAL_WOOD)
        canvas_mark(canvas, label, box_centred(box, box.w * 0.6, box.h * 0.6),
                    stone_ink(canvas, seat), 1);
}
