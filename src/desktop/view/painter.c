#include "desktop/view/painter.h"

#include <math.h>
#include <string.h>

#include "desktop/view/draw_board.h"
#include "desktop/view/draw_bubble.h"
#include "desktop/view/draw_cell.h"
#include "desktop/view/hash.h"

/* Sprites may hold as many pixels as this many windows: enough for a board and all its marks. */
enum { SPRITE_WINDOWS = 3 };

/* The widgets that the pointer and the keyboard are on. */
typedef struct {
    const Widget *hovered, *pressed, *focused;
} Attention;

static Attention attention_in(const Frame *frame) {
    return (Attention){interaction_hovered(frame->interaction, frame->screen),
                       screen_find(frame->screen, frame->interaction->pressed),
                       interaction_focused(frame->interaction, frame->screen)};
}

static Box pixel_box(const Frame *frame, Rect rect) {
    return rect_box(box_rect(rect_box(rect), frame->density));
}

static Figure figure_of(const Frame *frame, Attention attention, const Widget *widget) {
    Touch touch = widget == attention.pressed ? TOUCH_PRESS : TOUCH_HOVER;
    if (widget != attention.hovered || widget->refusal) touch = TOUCH_NONE;
    return (Figure){widget, pixel_box(frame, widget->rect), touch, widget == attention.focused,
                    motion_progress(widget->motion, frame->now)};
}

static cairo_rectangle_int_t bounds_of(const Canvas *canvas, Box box) {
    double overhang = ceil(DRAW_OVERHANG * canvas->unit);
    Rect rect = box_rect(box_inset(box, -overhang, -overhang), 1);
    return (cairo_rectangle_int_t){rect.x, rect.y, rect.w, rect.h};
}

/* These draw nothing before they start. */
static bool is_unseen(const Figure *figure) {
    WidgetKind kind = figure->widget->kind;
    return figure->progress == 0 &&
           (kind == WIDGET_LINE || kind == WIDGET_FLOURISH || kind == WIDGET_PICTURE);
}

static Trace trace_of(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Look look = widget->look;
    /* An empty cell looks the same whoever is to move, until it is pointed at. */
    bool blank = widget->kind == WIDGET_CELL && !*widget->label && !figure->touch &&
                 !figure->focused && !(look.flags & (LOOK_SUGGESTED | LOOK_AIMED));
    if (blank) look.seat = 0;
    /* Nor does a mark change before its dimming starts, or a veil before it lifts. */
    bool waits = (look.dimming || widget->kind == WIDGET_VEIL) && figure->progress == 0;
    double progress = waits ? 1 : figure->progress;
    if (waits) look.dimming = DIMMING_NONE;
    look.flags &= ~(LOOK_DIM | (waits ? LOOK_GONE : 0));
    bool shows_marks = !blank && (widget->kind == WIDGET_CELL || widget->kind == WIDGET_MARK ||
                                  widget->kind == WIDGET_PLAQUE || widget->kind == WIDGET_SIGN ||
                                  look.icon == ICON_MARK);
    const int state[] = {(int)widget->kind, (int)figure->touch, figure->focused,
                         !blank && widget->refusal, shows_marks ? canvas->black_seat : 0};
    uint64_t hash = hash_bytes(HASH_START, state, sizeof state);
    hash = hash_bytes(hash, &figure->box, sizeof figure->box);
    hash = hash_bytes(hash, &progress, sizeof progress);
    hash = hash_bytes(hash, &look, sizeof look);
    hash = hash_bytes(hash, widget->data, widget->data_size);
    hash = hash_text(hash_text(hash, widget->label), blank ? NULL : widget->ghost);
    Box drawn = figure->box;
    box_cut_top(&drawn, -cell_mark_height(canvas, figure));
    return (Trace){bounds_of(canvas, drawn), hash};
}

/* The screen's callout, or else the reason of a grey button, or any other tip. */
static Tip tip_for(const Canvas *canvas, const Frame *frame, Attention attention) {
    const Widget *widget = attention.hovered ? attention.hovered : attention.focused;
    const Widget *callout = screen_callout(frame->screen);
    double width = frame->screen->window.w * frame->density;
    if (callout) return tip_beside(canvas, callout->label, pixel_box(frame, callout->rect), width);
    if (!widget) return (Tip){0};
    const char *text =
        widget->refusal && widget->kind != WIDGET_CELL ? widget->refusal : widget->tip;
    return text ? tip_beside(canvas, text, pixel_box(frame, widget->rect), width) : (Tip){0};
}

static Trace trace_of_tip(const Canvas *canvas, Tip tip) {
    if (!tip.text) return (Trace){0};
    const double place[] = {tip.box.x, tip.box.y, tip.box.w, tip.box.h, tip.tail_x};
    return (Trace){bounds_of(canvas, tip.box),
                   hash_text(hash_bytes(HASH_START, place, sizeof place), tip.text)};
}

static void replace_trace(Trace *old, Trace new, cairo_region_t *damage) {
    if (old->fingerprint == new.fingerprint) return;
    cairo_region_union_rectangle(damage, &old->bounds);
    cairo_region_union_rectangle(damage, &new.bounds);
    *old = new;
}

/* Takes a trace off the list, if it is there. It is most often just after the one before it. */
static bool take_trace(Trace *traces, int count, int *next, uint64_t fingerprint) {
    for (int i = 0; i < count; i++) {
        int at = (*next + i) % count;
        if (traces[at].fingerprint != fingerprint) continue;
        traces[at] = (Trace){0};
        *next = at + 1;
        return true;
    }
    return false;
}

/* Widgets are matched by how they look, since one that comes or goes renumbers all after it. */
static void find_damage(Painter *painter, const Canvas *canvas, const Frame *frame,
                        Attention attention, cairo_region_t *damage) {
    const Screen *screen = frame->screen;
    Trace old[SCREEN_MAX_WIDGETS];
    memcpy(old, painter->traces, painter->count * sizeof *old);
    for (int i = 0, next = 0; i < screen->count; i++) {
        Figure figure = figure_of(frame, attention, &screen->widgets[i]);
        Trace *trace = &painter->traces[i];
        *trace = is_unseen(&figure) ? (Trace){0} : trace_of(canvas, &figure);
        if (trace->fingerprint && !take_trace(old, painter->count, &next, trace->fingerprint))
            cairo_region_union_rectangle(damage, &trace->bounds);
    }
    for (int i = 0; i < painter->count; i++)
        if (old[i].fingerprint) cairo_region_union_rectangle(damage, &old[i].bounds);
    painter->count = screen->count;
}

static void clear(const Canvas *canvas, const cairo_region_t *damage) {
    for (int i = 0; i < cairo_region_num_rectangles(damage); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(damage, i, &part);
        cairo_rectangle(canvas->cr, part.x, part.y, part.width, part.height);
    }
    cairo_clip(canvas->cr);
    use_colour(canvas->cr, canvas->theme->background);
    cairo_paint(canvas->cr);
}

static bool is_damaged(const cairo_region_t *damage, const Trace *trace) {
    return trace->fingerprint &&
           cairo_region_contains_rectangle(damage, &trace->bounds) != CAIRO_REGION_OVERLAP_OUT;
}

/* What the widgets after a board lay on it goes under all of its marks. */
static void paint_underlays(const Painter *painter, const Canvas *canvas, const Frame *frame,
                            Attention attention, const cairo_region_t *damage, int board) {
    for (int i = board + 1; i < frame->screen->count; i++) {
        if (frame->screen->widgets[i].kind == WIDGET_BOARD) return;
        if (!is_damaged(damage, &painter->traces[i])) continue;
        Figure figure = figure_of(frame, attention, &frame->screen->widgets[i]);
        draw_underlay(canvas, &figure);
    }
}

static void repaint(Painter *painter, const Canvas *canvas, const Frame *frame, Attention attention,
                    const cairo_region_t *damage) {
    clear(canvas, damage);
    for (int i = 0; i < frame->screen->count; i++) {
        if (!is_damaged(damage, &painter->traces[i])) continue;
        Figure figure = figure_of(frame, attention, &frame->screen->widgets[i]);
        draw_widget(canvas, &figure);
        if (figure.widget->kind == WIDGET_BOARD)
            paint_underlays(painter, canvas, frame, attention, damage, i);
    }
}

/* Draws out of sight what a click is likely to need, so that the click finds it kept. */
static void prepare_for_click(const Canvas *canvas, const Frame *frame) {
    cairo_rectangle(canvas->cr, 0, 0, 0, 0);
    cairo_clip(canvas->cr);
    for (int i = 0; i < frame->screen->count; i++) {
        if (!frame->screen->widgets[i].coming) continue;
        Widget next = frame->screen->widgets[i];
        next.label = next.coming;
        next.look.seat = 1 - next.look.seat;
        Figure figure = figure_of(frame, (Attention){0}, &next);
        draw_widget(canvas, &figure);
    }
}

cairo_region_t *painter_paint(Painter *painter, cairo_surface_t *surface, const Frame *frame) {
    cairo_rectangle_int_t whole = {0, 0, cairo_image_surface_get_width(surface),
                                   cairo_image_surface_get_height(surface)};
    cairo_region_t *damage = cairo_region_create();
    if (painter->theme_index != frame->theme) sprites_trim(&painter->sprites, 0);
    if (!painter->valid || painter->theme_index != frame->theme) {
        painter->theme = theme_at(frame->theme);
        painter->theme_index = frame->theme;
        painter->valid = true;
        cairo_region_union_rectangle(damage, &whole);
    }
    Canvas canvas = {.cr = cairo_create(surface),
                     .typesetter = painter->typesetter,
                     .theme = &painter->theme,
                     .density = frame->density,
                     .unit = frame->density * frame->screen->scale,
                     .sprites = &painter->sprites,
                     .black_seat = frame->screen->black_seat};
    Attention attention = attention_in(frame);
    Tip tip = tip_for(&canvas, frame, attention);
    find_damage(painter, &canvas, frame, attention, damage);
    replace_trace(&painter->tip, trace_of_tip(&canvas, tip), damage);
    cairo_region_intersect_rectangle(damage, &whole);

    if (!cairo_region_is_empty(damage)) {
        repaint(painter, &canvas, frame, attention, damage);
        if (tip.text) draw_tip(&canvas, tip);
        prepare_for_click(&canvas, frame);
    }
    cairo_destroy(canvas.cr);
    cairo_surface_flush(surface);
    sprites_trim(&painter->sprites, SPRITE_WINDOWS * whole.width * whole.height);
    return damage;
}

void painter_close(Painter *painter) {
    sprites_trim(&painter->sprites, 0);
}
