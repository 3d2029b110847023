#include "desktop/view/material.h"

#include <math.h>

#include "desktop/view/draw.h"

enum { SHADOW_RINGS = 4 };

Tool plain_tool(const Theme *theme) {
    (void)theme;
    return (Tool){.mark_width = 0.05};
}

Brush plain_brush(const Theme *theme, Colour colour, double width) {
    (void)theme;
    return (Brush){.colour = colour, .width = width};
}

Setting setting_for(int columns, int rows, bool falls) {
    if (columns == 0) return SETTING_ALONE;
    if (falls) return SETTING_COLUMN;
    return board_is_crowded(columns, rows) ? SETTING_CROWDED : SETTING_ROOMY;
}

bool marks_are_pieces(const Theme *theme, Setting setting) {
    return theme->material == MATERIAL_WOOD ||
           (theme->material == MATERIAL_TILES && setting == SETTING_COLUMN);
}

double cell_radius(const Theme *theme, Setting setting, Box cell) {
    if (marks_are_pieces(theme, setting) || theme->finish == TILES_ROUND) return cell.w / 2;
    return cell.w * (theme->finish == TILES_OUTLINED ? 0.03 : 0.13);
}

Box mark_square(const Mark *mark) {
    double growth = mark->setting > SETTING_ROOMY ? mark->square.w * 0.07 : 0;
    return box_inset(mark->square, -growth, -growth);
}

void paint_slab_shadow(const Canvas *canvas, const Layout *layout, double radius) {
    double step = fmin(canvas->unit, layout->rim / SHADOW_RINGS);
    Box box = layout->slab;
    box.y += step;
    for (int ring = 1; ring <= SHADOW_RINGS; ring++) {
        trace_rounded(canvas->cr, box, radius);
        cairo_set_line_width(canvas->cr, 2 * step * ring);
        use_translucent(canvas->cr, 0, canvas->theme->dark ? 0.08 : 0.028);
        cairo_stroke(canvas->cr);
    }
}
