#include "desktop/view/draw_picture.h"

#include <math.h>
#include <stdlib.h>

#include "desktop/view/hash.h"
#include "desktop/view/material.h"
#include "desktop/view/sprites.h"

/* In pixels. Rings and crosses of less than this would blur, so those become a disc and a square.
 */
enum { LEAST_DRAWN_MARK = 8 };

typedef struct {
    const Picture *picture;
    Layout layout;
} Miniature;

/* Cells are whole pixels where they can be, so that all look alike. */
static Layout layout_of(const Canvas *canvas, const Picture *picture, Box room) {
    double rim = fmax(2, round(fmin(fmin(room.w, room.h) * 0.035, 6 * canvas->unit)));
    int breaks = (picture->width - 1) / picture->group;
    double pitch = fmin((room.w - 3 * rim) / (picture->width + 0.3 * breaks),
                        (room.h - 3 * rim) / (picture->height + 0.3 * breaks));
    if (pitch >= 4) pitch = floor(pitch);
    double gap = pitch < 4 ? 0 : fmax(1, round(pitch * 0.08)),
           group_gap = breaks ? floor(pitch * 0.3) : 0;
    Box cells = box_centred(room, pitch * picture->width - gap + breaks * group_gap,
                            pitch * picture->height - gap + breaks * group_gap);
    cells = rect_box(box_rect(cells, 1));
    return (Layout){.slab = box_inset(cells, -rim, -rim),
                    .first = {cells.x, cells.y},
                    .side = pitch - gap,
                    .gap = gap,
                    .group_gap = group_gap,
                    .rim = rim,
                    .columns = picture->width,
                    .rows = picture->height,
                    .group = picture->group,
                    .falls = picture->columns_only,
                    .miniature = true};
}

static Setting setting_of(const Picture *picture) {
    return setting_for(picture->width, picture->height, picture->columns_only);
}

static void draw_place(const Canvas *canvas, const Miniature *miniature, int cell) {
    const Picture *picture = miniature->picture;
    Box square = layout_cell(&miniature->layout, cell % picture->width, cell / picture->width);
    int seat = picture->marks[cell] - 1;
    if (picture->signs[cell] == TTT_SIGN_FORBIDDEN)
        draw_forbidden_sign(canvas->cr, box_inset(square, -square.w / 4, -square.h / 4),
                            canvas->theme->forbidden);
    if (seat < 0) return;
    Mark mark = {seat ? "X" : "O",
                 seat,
                 square,
                 setting_of(picture),
                 cell,
                 1,
                 picture->signs[cell] == TTT_SIGN_FADING};
    if (square.w < LEAST_DRAWN_MARK && !marks_are_pieces(canvas->theme, mark.setting))
        draw_mark(canvas->cr, seat ? "■" : "●", box_inset(square, -square.w / 3, -square.h / 3),
                  canvas->theme->marks[seat], 1);
    else
        paint_mark(canvas, mark, mark.dissolving ? 0.6 : 1);
}

static EndLine line_of(const Miniature *miniature) {
    const Picture *picture = miniature->picture;
    const Layout *layout = &miniature->layout;
    const PicturePlace *ends = picture->line;
    int owner = picture->marks[ends[0].row * picture->width + ends[0].column];
    return (EndLine){
        .from = box_middle(layout_cell(layout, ends[0].column, ends[0].row)),
        .to = box_middle(layout_cell(layout, ends[1].column, ends[1].row)),
        .side = layout->side,
        .steps = ttt_max(abs(ends[1].column - ends[0].column), abs(ends[1].row - ends[0].row)),
        .setting = setting_of(picture),
        .seat = owner == 2,
        .losing = picture->lost,
        .progress = picture->has_line};
}

static void draw_miniature(const Canvas *canvas, const void *subject) {
    const Miniature *miniature = subject;
    const Picture *picture = miniature->picture;
    Canvas own = *canvas;
    own.black_seat = picture->black_seat;
    bool under = end_line_lies_under(own.theme, line_of(miniature));
    art_of(own.theme)->board(&own, &miniature->layout);
    if (under) paint_end_line(&own, line_of(miniature));
    for (int cell = 0; cell < picture->width * picture->height; cell++)
        draw_place(&own, miniature, cell);
    if (!under) paint_end_line(&own, line_of(miniature));
}

bool draw_picture(const Canvas *canvas, const Figure *figure) {
    const Picture *picture = figure->widget->data;
    double spill = floor(4 * canvas->unit);
    Box room = {spill, spill, figure->box.w, figure->box.h};
    Miniature miniature = {picture, layout_of(canvas, picture, room)};
    if (miniature.layout.side <= 0) return true;
    Sprite sprite = {hash_bytes(HASH_START, picture, sizeof *picture),
                     box_inset(figure->box, -spill, -spill), draw_miniature, &miniature};
    sprite_paint(canvas, sprite, figure->progress);
    return true;
}
