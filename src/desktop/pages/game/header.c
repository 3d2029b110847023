#include "desktop/pages/game/header.h"

#include <math.h>

#include "desktop/app/feedback.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

static int seat_in_view(const ttt_match *match) {
    return ttt_match_is_over(match) ? ttt_match_winner(match) : ttt_match_turn(match);
}

void add_badge(Screen *screen, const ttt_table *table, Box box) {
    const ttt_match *match = &table->match;
    bool placing = match->swapping && !ttt_match_is_over(match); /* perhaps the other's stone */
    int seat = placing ? ttt_match_seat_of(match, match->position.turn) : seat_in_view(match);
    double side = fmin(box.w, box.h), step = 0.4 * side;
    box = box_centred(box, side, side);
    if (seat != TTT_NO_SEAT) add_mark(screen, box, table->seats[seat].mark, seat);
    for (int i = 0; seat == TTT_NO_SEAT && i < TTT_SEATS; i++)
        add_mark(screen, (Box){box.x + step * i, box.y + step * i, side - step, side - step},
                 table->seats[i].mark, i);
}

bool subtitle_fits(const Screen *screen, const char *subtitle) {
    return ttt_text_columns(subtitle) <= (is_narrow(screen) ? 30 : 56);
}

void add_status(Screen *screen, const GameView *view, Box box) {
    Look title = TITLE;
    if (view->shows_turn) {
        const ttt_table *table = view->board.table;
        int seat = seat_in_view(&table->match);
        Widget *badge = &screen->widgets[screen->count];
        add_badge(screen, table, box_cut_left(&box, box.h));
        if (view->next_status) badge->coming = table->seats[1 - seat].mark;
        title.ink = seat_ink(seat);
    }
    box_cut_left(&box, 4);
    add_name(screen, "status", box_cut_top(&box, box.h - 18), view->status, title)->coming =
        view->next_status;
    if (view->subtitle) add_name(screen, "subtitle", box, view->subtitle, CAPTION);
}

static void add_timer(Screen *screen, const ttt_match *match, ttt_time now, Box box) {
    int left = ttt_match_time_left(match, now);
    int tenths = (left + 99) / 100; /* rounded up: 0.0 means that time is out */
    Widget *timer = screen_add(screen, WIDGET_TIMER, "timer", box,
                               screen_format(screen, "%d.%d", tenths / 10, tenths % 10));
    timer->look = HEADING;
    timer->look.seat = ttt_match_turn(match);
    timer->look.level = (int)(INT64_C(100000) * tenths / match->move_ms);
    if (!ttt_match_is_over(match)) {
        timer->motion = (Motion){match->turn_began, match->move_ms};
        return;
    }
    if (!match->forfeit) timer->look.seat = 1 - timer->look.seat; /* it stopped on the last mover */
}

void add_clock(Screen *screen, const GameView *view, ttt_time now, Box box) {
    const ttt_match *match = &view->board.table->match;
    int seconds = feedback_countdown(view->starts_at, now);
    if (seconds == 0) {
        add_timer(screen, match, now, box);
        return;
    }
    /* Its ring empties once a second. */
    Widget *dial =
        screen_add(screen, WIDGET_TIMER, "countdown", box, screen_format(screen, "%d", seconds));
    dial->look = (Look){.size = (int)(box.h / 2),
                        .weight = WEIGHT_BOLD,
                        .seat = ttt_match_turn(match),
                        .level = 1000};
    dial->motion = (Motion){view->starts_at - INT64_C(1000) * seconds, 1000};
}

/* A dot beside a player's count, which is green while they are looking at the game. */
static void add_presence(Screen *screen, Presence presence, Box *count) {
    enum { DOT = 9, DIGITS_WIDTH = 30 };
    if (presence == PRESENCE_UNKNOWN) return;
    *count = box_centred(*count, DIGITS_WIDTH, count->h);
    Box dot = {count->x + count->w + 1, count->y + (count->h - DOT) / 2, DOT, DOT};
    bool here = presence == PRESENCE_HERE;
    screen_add(screen, WIDGET_BAR, "presence", dot, here ? _("Here") : _("Away"))->look.level =
        here ? 1000 : 0;
}

static void add_count(Screen *screen, const char *id, Box box, int count, const char *name, Ink ink,
                      Presence presence) {
    Look number = TITLE, caption = CAPTION;
    number.ink = ink;
    number.align = caption.align = ALIGN_CENTRE;
    Box top = box_cut_top(&box, box.h - 18);
    add_presence(screen, presence, &top);
    add_text(screen, id, top, screen_format(screen, "%d", count), number);
    add_name(screen, screen_format(screen, "%s.name", id), box, name, caption);
}

void add_tally(Screen *screen, const GameView *view, Box box) {
    if (view->has_rankings) {
        Widget *button = add_button(screen, "rankings", box, _("Rankings"), TONE_PLAIN,
                                    (Message){MSG_OPEN, PAGE_RANKINGS});
        button->look.flags = LOOK_ROW;
        button->tip = button->label;
    } else {
        add_panel(screen, box, 0, 0);
    }
    box = box_centred(box, box.w - 8, fmin(box.h - 4, 46));
    double side = box.w * 0.35;
    ttt_tally tally = view->tally;
    /* The player stays on the left when a rematch swaps the seats. */
    int left = ttt_table_own_seat(view->board.table) == 1;
    Box ends[TTT_SEATS] = {box_cut_left(&box, side)};
    ends[1] = box_cut_right(&box, side);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        add_count(screen, screen_format(screen, "tally.%d", seat), ends[seat != left],
                  tally.wins[seat], view->names[seat], seat_ink(seat), view->presence[seat]);
    add_count(screen, "tally.draws", box, tally.draws, _("Draws"), INK_MUTED, PRESENCE_UNKNOWN);
}
