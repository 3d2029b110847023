/* One thing on the screen, as plain data. */
#ifndef TTT_UI_WIDGET_H
#define TTT_UI_WIDGET_H

#include "core/base.h"
#include "desktop/ui/geometry.h"
#include "theme/theme.h"

enum { WIDGET_ID_SIZE = 32 };

/* What the application is told. Its kinds are the application's own, and 0 is none. */
typedef struct {
    int kind;
    int value;
} Message;

typedef enum {
    WIDGET_TEXT,      /* one line, shrunk to fit */
    WIDGET_PARAGRAPH, /* wrapped lines */
    WIDGET_PANEL,     /* a surface behind other widgets */
    WIDGET_BUTTON,    /* shows its icon if it has one, else its label */
    WIDGET_CELL,      /* a square of the board; the label is its mark */
    WIDGET_MARK,      /* a mark with no square */
    WIDGET_LINE,      /* a winning line */
    WIDGET_TIMER,
    WIDGET_NOTICE, /* a bubble of text over everything else */
    WIDGET_KINDS,
} WidgetKind;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_COUNT } Weight;
typedef enum { ICON_NONE, ICON_PREVIOUS, ICON_NEXT, ICON_SOUND, ICON_MUTED } Icon;

enum {
    LOOK_LAST = 1 << 0,    /* the latest move */
    LOOK_WON = 1 << 1,     /* part of a winning line */
    LOOK_RISING = 1 << 2,  /* a line that runs from bottom left to top right */
    LOOK_FLANKED = 1 << 3, /* a button that has an arrow inside each end */
};

/* The width of each of those arrows, as a share of the button's height. */
#define FLANK_SHARE 0.8

/* Only ints, so that it has no padding and its bytes tell whether it changed. */
typedef struct {
    int size; /* of text, in layout units; of a line's cells, in pointer units */
    Weight weight;
    Align align;
    Ink ink;
    Tone tone;
    Icon icon;
    int seat;  /* whose colour a mark has */
    int flags; /* LOOK_ bits */
    int level; /* how full a dial that stands still is, in thousandths */
} Look;

/* A stretch of time over which a widget changes by itself. */
typedef struct {
    ttt_time start, length;
} Motion;

typedef struct {
    char id[WIDGET_ID_SIZE]; /* empty for decoration */
    WidgetKind kind;
    Rect rect;
    const char *label;
    const char *ghost;   /* the mark that a free cell shows under the pointer */
    const char *tip;     /* shown on hover or focus */
    const char *refusal; /* why it cannot be used now; NULL if it can */
    Message message;
    Look look;
    Motion motion;
} Widget;

/* Whether it takes the pointer and the focus. A refused widget does, so that it can say why. */
static inline bool widget_is_control(const Widget *widget) {
    return widget->message.kind != 0;
}

static inline bool widget_is_usable(const Widget *widget) {
    return widget_is_control(widget) && !widget->refusal;
}

#endif
