#include "desktop/view/draw_board.h"

#include <math.h>

#include "desktop/view/draw.h"
#include "desktop/view/draw_cell.h"
#include "desktop/view/draw_overlay.h"
#include "desktop/view/hash.h"
#include "desktop/view/sprites.h"

static void draw_empty_board(const Canvas *canvas, const void *layout) {
    art_of(canvas->theme)->board(canvas, layout);
}

bool draw_board(const Canvas *canvas, const Figure *figure) {
    BoardPlan plan = plan_of(figure->widget);
    Rect rect = figure->widget->rect;
    double density = canvas->density, spill = floor(DRAW_OVERHANG * canvas->unit);
    Box box = box_inset(figure->box, -spill, -spill);
    Layout layout = {.slab = {spill, spill, figure->box.w, figure->box.h},
                     .first = {(rect.x + plan.first.x) * density - box.x,
                               (rect.y + plan.first.y) * density - box.y},
                     .side = plan.side * density,
                     .gap = plan.gap * density,
                     .group_gap = plan.group_gap * density,
                     .rim = plan.rim * density,
                     .columns = plan.columns,
                     .rows = plan.rows,
                     .group = plan.group,
                     .falls = (short)plan.falls};
    uint64_t key = hash_bytes(HASH_START, &layout, sizeof layout);
    sprite_paint(canvas, (Sprite){key, box, draw_empty_board, &layout}, 1);
    return true;
}

/* Nine tiles become one, and drawn lines are half rubbed out. */
static void draw_plaque_underlay(const Canvas *canvas, const Figure *figure) {
    const Theme *theme = canvas->theme;
    if (theme->material == MATERIAL_WOOD) return;
    bool tiles = theme->material == MATERIAL_TILES;
    Box box = box_inset(figure->box, -canvas->unit, -canvas->unit);
    if (tiles) box.h += 2 * canvas->unit; /* over the lips of the lowest */
    tint_rounded(canvas->cr, box, cell_radius(theme, SETTING_ROOMY, box) / 3,
                 tiles ? theme->won_tiles[figure->widget->look.seat] : theme->board.ground,
                 figure->progress * (tiles ? 1 : 0.6));
}

bool draw_plaque(const Canvas *canvas, const Figure *figure) {
    Mark mark = mark_of(figure);
    mark.setting = SETTING_ROOMY;
    mark.progress = figure->progress;
    if (mark.progress > 0) paint_mark(canvas, mark, 1);
    return true;
}

static double frame_radius(const Canvas *canvas, const Figure *figure) {
    double share = canvas->theme->finish == TILES_ROUND ? 0.6 : 0.22;
    return figure->widget->look.size * canvas->density * share;
}

static void draw_frame_underlay(const Canvas *canvas, const Figure *figure) {
    const Theme *theme = canvas->theme;
    Look look = figure->widget->look;
    if (look.flags & LOOK_DASHED || theme->material == MATERIAL_TILES) return;
    bool wood = theme->material == MATERIAL_WOOD;
    tint_rounded(canvas->cr, figure->box, frame_radius(canvas, figure),
                 wood ? 0xfff6dc : theme->marks[look.seat],
                 wood ? (theme->dark ? 0.14 : 0.35) : 0.07);
}

bool draw_frame(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    (look.flags & LOOK_DASHED ? outline_dashed : outline_rounded)(
        canvas->cr, figure->box, frame_radius(canvas, figure),
        fmax(1.5, look.size * canvas->density * 0.05), canvas->theme->accents[look.seat]);
    return true;
}

static EndLine line_of(const Canvas *canvas, const Figure *figure) {
    Look look = figure->widget->look;
    BoardPlan plan = plan_of(figure->widget);
    double side = look.size * canvas->density;
    Box span = box_inset(figure->box, side / 2, side / 2);
    double lean = look.flags & LOOK_RISING ? span.w : 0;
    bool over_plaques = plan.group < plan.columns;
    return (EndLine){.from = {span.x + lean, span.y},
                     .to = {span.x + span.w - lean, span.y + span.h},
                     .side = side,
                     .steps = look.level,
                     .setting = over_plaques ? SETTING_ROOMY : mark_of(figure).setting,
                     .seat = look.seat,
                     .losing = look.flags & LOOK_LOSING,
                     .progress = figure->progress};
}

static void draw_line_underlay(const Canvas *canvas, const Figure *figure) {
    EndLine line = line_of(canvas, figure);
    if (end_line_lies_under(canvas->theme, line)) paint_end_line(canvas, line);
}

bool draw_winning_line(const Canvas *canvas, const Figure *figure) {
    EndLine line = line_of(canvas, figure);
    if (!end_line_lies_under(canvas->theme, line)) paint_end_line(canvas, line);
    return true;
}

void draw_underlay(const Canvas *canvas, const Figure *figure) {
    switch (figure->widget->kind) {
    case WIDGET_CELL: draw_cell_underlay(canvas, figure); break;
    case WIDGET_VEIL: draw_veil(canvas, figure); break;
    case WIDGET_PLAQUE: draw_plaque_underlay(canvas, figure); break;
    case WIDGET_FRAME: draw_frame_underlay(canvas, figure); break;
    case WIDGET_LINE: draw_line_underlay(canvas, figure); break;
    case WIDGET_STROKE: draw_stroke_underlay(canvas, figure, line_of(canvas, figure)); break;
    default: break;
    }
}
