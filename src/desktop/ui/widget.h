/* One thing on the screen, as plain data. */
#ifndef TTT_UI_WIDGET_H
#define TTT_UI_WIDGET_H

#include "core/position.h"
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
    WIDGET_BOARD,     /* what cells lie on; its data, and theirs, is a BoardPlan */
    WIDGET_CELL,      /* a square of the board; the label is its mark */
    WIDGET_MARK,      /* a mark with no square */
    WIDGET_LINE,      /* a winning line */
    WIDGET_PLAQUE,    /* a mark that covers a small board */
    WIDGET_VEIL,      /* pales a small board that is not in play; with LOOK_GONE it lifts */
    WIDGET_FRAME,     /* around a small board */
    WIDGET_STROKE,    /* tints a line of cells, to show a reason */
    WIDGET_SIGN,      /* lies on a cell; its level is a Sign */
    WIDGET_TWIG,      /* a row's part of a tree; its level is how many stems pass it */
    WIDGET_FLOURISH,  /* plays over a board as its game ends; its data is a Flourish */
    WIDGET_PICTURE,   /* its data is a Picture */
    WIDGET_GRAPH,     /* its data are GraphPoints */
    WIDGET_PLOT,      /* a plain line through such points */
    WIDGET_BAR,       /* its level is how much of it is full, in thousandths */
    WIDGET_TICK,      /* says that something has been achieved */
    WIDGET_FACE,      /* its level is a rung; with LOOK_WON or LOOK_LOSING, its game has ended */
    WIDGET_FIELD,     /* text that can be edited */
    WIDGET_QR,        /* its data are a byte a module, and its level is how many make a side */
    WIDGET_TIMER,
    WIDGET_SCROLLBAR, /* its size and level are the thumb's length and place, in thousandths */
    WIDGET_NOTICE,    /* a bubble of text over everything else */
    WIDGET_KINDS,
} WidgetKind;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD } Weight;
typedef enum {
    ICON_NONE,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_SOUND,
    ICON_MUTED,
    ICON_FIRST,
    ICON_LAST,
    ICON_QUIT,
    ICON_BACK,
    ICON_SETTINGS,
    ICON_HELP,
    ICON_MARK, /* the label, drawn as a mark */
} Icon;

enum {
    LOOK_LAST = 1 << 0,      /* the latest move */
    LOOK_WON = 1 << 1,       /* part of a winning line */
    LOOK_RISING = 1 << 2,    /* a line that runs from bottom left to top right */
    LOOK_FLANKED = 1 << 3,   /* a button that has an arrow inside each end */
    LOOK_INLAID = 1 << 4,    /* one of those arrows */
    LOOK_LOSING = 1 << 5,    /* a line that lost the game, or a stroke of the opponent's */
    LOOK_CHOSEN = 1 << 6,    /* the one picked of several; of a field, all its text */
    LOOK_SUGGESTED = 1 << 7, /* a good move */
    LOOK_DIM = 1 << 8,       /* a cell outside the small boards in play; a veil shows that */
    LOOK_DASHED = 1 << 9,
    LOOK_NAME = 1 << 10,      /* text that may be cut short, as a long name must be */
    LOOK_ROW = 1 << 11,       /* a button that leaves its face to the widgets on it */
    LOOK_FADING = 1 << 12,    /* a mark that goes with the next move */
    LOOK_GONE = 1 << 13,      /* a mark that the last move took away; it fades out */
    LOOK_FORBIDDEN = 1 << 14, /* a free cell that the rules bar */
    LOOK_FALLS = 1 << 15,     /* a cell whose mark falls into it; its level is from how high */
    LOOK_AIMED = 1 << 16,     /* a cell of the column that is being considered */
    LOOK_CALLOUT = 1 << 17,   /* a notice that points at its rect, instead of lying in it */
    LOOK_WRAPS = 1 << 18,     /* a button whose label may take two lines */
    LOOK_NUMBERED = 1 << 19,  /* a cell whose mark has a number on it */
    LOOK_BRANCHES = 1 << 20,  /* a twig at which a variation begins */
};

typedef enum {
    SIGN_NUMBER, /* of the mark that is its ghost, which with LOOK_DASHED has yet to be made */
    SIGN_KEY,    /* where a line would be completed */
    SIGN_BRANCH, /* where a variation goes on */
    SIGN_THREAT,
    SIGN_FAULT,
} Sign;

/* The width of each of those arrows, as a share of the button's height. */
#define FLANK_SHARE 0.8

/* Why a mark has stepped back. Its widget's motion is then its dimming. */
typedef enum { DIMMING_NONE, DIMMING_COVERED, DIMMING_BEATEN } Dimming;

/* Only ints, so that it has no padding and its bytes tell whether it changed. */
typedef struct {
    int size; /* of text, in layout units; of the cells under a line or frame, in pointer units */
    Weight weight;
    Align align;
    Ink ink;
    Tone tone;
    Icon icon;
    Dimming dimming;
    int seat;  /* whose colour a mark has */
    int cell;  /* which one a mark is on, so that no neighbours are drawn alike by hand */
    int flags; /* LOOK_ bits */
    int level; /* a stopped dial's thousandths, a graph's cursor, or a field's caret in bytes */
    int composing, composing_at; /* how many bytes an input method still holds, and from where */
} Look;

/* A stretch of time over which a widget changes by itself. */
typedef struct {
    ttt_time start, length;
} Motion;

/* How a board's cells lie, in pointer units. */
typedef struct {
    Point first; /* the corner of the top left cell, from that of the WIDGET_BOARD */
    int columns, rows, side, gap, rim;
    int group, group_gap; /* after every `group` cells the gap is this much wider */
    int falls;            /* whether marks do */
} BoardPlan;

typedef enum { FLOURISH_BURST, FLOURISH_DRIZZLE, FLOURISH_RING } FlourishKind;

typedef struct {
    FlourishKind kind;
    Point from, to; /* the line that a burst comes from, from the widget's corner */
} Flourish;

typedef struct {
    uint8_t column, row;
} PicturePlace;

/* A board in miniature, or a part of one. Its cells are as they are seen, from the top left. */
typedef struct {
    uint8_t width, height;
    uint8_t group;                /* a heavier line after this many cells */
    bool columns_only;            /* no lines part its rows */
    uint8_t black_seat;           /* where marks are stones */
    bool lost;                    /* its line lost the game */
    bool has_line;                /* a line ended the game... */
    PicturePlace line[2];         /* ...and these are its ends */
    uint8_t marks[TTT_MAX_CELLS]; /* 0 for none, else the seat plus 1 */
    uint8_t signs[TTT_MAX_CELLS]; /* a ttt_sign each */
} Picture;

enum { POINT_UNKNOWN, POINT_PLAIN, POINT_ESTIMATED, POINT_SURE };

typedef struct {
    uint8_t kind;  /* a POINT_ value */
    uint8_t level; /* 0 at the bottom, 255 at the top */
    uint8_t fault; /* the kind of point that marks a bad move here; POINT_UNKNOWN for none */
} GraphPoint;

/* How the keys reach a control. */
typedef enum {
    FOCUS_OWN,    /* Tab stops at it */
    FOCUS_SHARED, /* Tab stops at only one such, and the arrows reach the rest */
    FOCUS_NEVER,  /* the keys have another way to do what it does */
} Focus;

typedef struct {
    char id[WIDGET_ID_SIZE]; /* empty for decoration */
    WidgetKind kind;
    Rect rect;
    int slack; /* it takes the pointer this far below its rect too */
    const char *label;
    const char *ghost;  /* a free cell's mark under the pointer, or an empty field's prompt */
    const char *coming; /* its likely label after the move that is pointed at, for the other seat */
    const char *tip;    /* shown on hover or focus */
    const char *topic;  /* what it is about, for someone who cannot see the words beside it */
    const char *refusal; /* why it cannot be used now; NULL if it can */
    bool says_why;       /* a click sends its message although it is refused, to get an answer */
    Focus focus;
    Message message;
    int steps; /* if not 0, the pointer picks the value: from 0 to `steps` along its length */
    const void *data;
    size_t data_size;
    Look look;
    Motion motion;
} Widget;

/* Whether it takes the pointer. A refused widget does, so that it can say why. */
static inline bool widget_is_control(const Widget *widget) {
    return widget->message.kind != 0;
}

static inline bool widget_takes_focus(const Widget *widget) {
    return widget_is_control(widget) && widget->focus != FOCUS_NEVER;
}

static inline bool widget_is_usable(const Widget *widget) {
    return widget_is_control(widget) && !widget->refusal;
}

#endif
