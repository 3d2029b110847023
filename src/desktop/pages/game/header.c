/* Above the board: whose turn it is or who won, the tally, and the clock. */
#include "core/notation.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { TIMER_SIDE = 60, TALLY_WIDTH = 180, OFFER_WIDTH = 200, LONGEST_SUBTITLE = 38 };

/* The status for a person who plays the computer. */
static const char *personal_status(const ttt_match *match, bool mine) {
    if (!ttt_match_is_over(match)) return mine ? _("Your move") : _("Thinking…");
    if (match->forfeit == TTT_LOST_ON_TIME) return _("You lose on time");
    return mine ? _("You win") : _("Computer wins");
}

/* Whether the header has few enough words for the tally to stand over the middle of the board. */
static bool is_centred(const Screen *screen, const ttt_table *table) {
    const ttt_seat *seats = table->seats;
    return !is_narrow(screen) && !seats[0].name[0] && !seats[1].name[0] &&
           !(seats[0].computer && seats[1].computer);
}

static const char *status_text(Screen *screen, const ttt_table *table, int seat) {
    if (seat == TTT_NO_SEAT) return _("Draw");
    int person = ttt_table_lone_person(table);
    if (person != TTT_NO_SEAT) return personal_status(&table->match, seat == person);
    bool on_time = table->match.forfeit == TTT_LOST_ON_TIME;
    const char *name =
        short_name(screen, &table->seats[seat], (is_narrow(screen) ? 12 : 20) - 4 * on_time);
    if (!ttt_match_is_over(&table->match)) return screen_format(screen, _("%s to move"), name);
    if (on_time) return screen_format(screen, _("%s wins on time"), name);
    return screen_format(screen, _("%s wins"), name);
}

static const char *players_text(Screen *screen, const ttt_table *table) {
    int person = ttt_table_lone_person(table);
    if (person != TTT_NO_SEAT)
        return screen_format(screen, _("against %s"),
                             _(ttt_level_title(table->seats[1 - person].level)));
    if (!table->seats[0].computer) return _("two players");
    return screen_format(screen, _("%s against %s"), _(ttt_level_title(table->seats[0].level)),
                         _(ttt_level_title(table->seats[1].level)));
}

static const char *subtitle_text(Screen *screen, const ttt_table *table) {
    const ttt_match *match = &table->match;
    if (ttt_match_is_over(match) && match->position.count == 0) return _("No move, so not counted");
    const char *loss = losing_line_text(screen, &match->position);
    if (loss) return loss;
    const char *board = board_title(screen, match->position.board);
    const char *both = screen_format(screen, "%s · %s", board, players_text(screen, table));
    return ttt_text_columns(both) <= LONGEST_SUBTITLE ? both : board; /* the tally names them too */
}

static void add_status(Screen *screen, const ttt_table *table, Box box) {
    const ttt_match *match = &table->match;
    int seat = ttt_match_is_over(match) ? ttt_match_winner(match) : ttt_match_turn(match);
    Box badge = box_cut_left(&box, 52);
    if (seat != TTT_NO_SEAT)
        add_mark(screen, box_centred(badge, 48, 48), table->seats[seat].mark, seat);
    for (int i = 0; seat == TTT_NO_SEAT && i < TTT_SEATS; i++)
        add_mark(screen, (Box){badge.x + 4 + 18 * i, badge.y + 18 * i, 28, 28},
                 table->seats[i].mark, i);
    Look title = TITLE;
    title.ink = seat_ink(seat);
    add_text(screen, "status", box_cut_top(&box, 28), status_text(screen, table, seat), title);
    add_text(screen, "subtitle", box, subtitle_text(screen, table), CAPTION);
}

static void add_count(Screen *screen, const char *id, Box box, int count, const char *name,
                      Ink ink) {
    Look number = TITLE, caption = CAPTION;
    number.ink = ink;
    number.align = caption.align = ALIGN_CENTRE;
    add_text(screen, id, box_cut_top(&box, 28), screen_format(screen, "%d", count), number);
    caption.flags = LOOK_NAME;
    add_text(screen, "", box, name, caption);
}

static const char *tally_name(const ttt_table *table, int seat) {
    const ttt_seat *player = &table->seats[seat];
    if (player->computer) return _(ttt_level_title(player->level));
    return !player->name[0] && ttt_table_lone_person(table) == seat ? _("You")
                                                                    : ttt_seat_name(player);
}

static void add_tally(Screen *screen, const ttt_table *table, Box box) {
    ttt_tally tally = ttt_table_tally(table);
    add_count(screen, "tally.0", box_column(box, 0, 3, 2), tally.wins[0], tally_name(table, 0),
              INK_SEAT_0);
    add_count(screen, "tally.draws", box_column(box, 1, 3, 2), tally.draws, _("Draws"), INK_MUTED);
    add_count(screen, "tally.1", box_column(box, 2, 3, 2), tally.wins[1], tally_name(table, 1),
              INK_SEAT_1);
}

void add_timer(Screen *screen, const ttt_match *match, ttt_time now, Box box) {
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

/* A hint stays a while, so it goes where it covers no square or button. */
static bool holds_hint(const Notice *notice) {
    return notice->text[0] && notice->is_hint;
}

void add_play_header(Screen *screen, const App *app, Box header) {
    bool centred = is_centred(screen, &app->table);
    double tally_width = TALLY_WIDTH * (centred ? 1 : is_narrow(screen) ? 0.835 : 1.4);
    double beside = centred ? (header.w - tally_width) / 2 : TIMER_SIDE + 4;
    Box right = box_cut_right(&header, beside);
    Box lines = box_centred(header, header.w, 46);
    Box tally = box_cut_right(&lines, tally_width);
    add_status(screen, &app->table, lines);
    bool hint = holds_hint(&app->notice);
    if (hint && !centred)
        right = (Box){tally.x, right.y, tally.w + right.w, right.h};
    else
        add_tally(screen, &app->table, tally);
    if (hint)
        screen_add(screen, WIDGET_NOTICE, "notice", right, app->notice.text)->look.align =
            ALIGN_RIGHT;
    else if (app->table.match.mode == TTT_COMPETITIVE)
        add_timer(screen, &app->table.match, app->now,
                  box_centred(box_cut_right(&right, TIMER_SIDE + 4), TIMER_SIDE, TIMER_SIDE));
}

/* A newcomer sees a board for two, and may not think to look under New game. */
void add_computer_offer(Screen *screen, const App *app, Box header) {
    const ttt_table *table = &app->table;
    bool corner_is_free =
        is_centred(screen, table) && table->match.mode == TTT_PEACEFUL && !holds_hint(&app->notice);
    if (!corner_is_free || !ttt_match_is_blank(&table->match) ||
        ttt_table_lone_person(table) != TTT_NO_SEAT)
        return;
    add_button(screen, "play-computer",
               box_centred(box_cut_right(&header, OFFER_WIDTH), OFFER_WIDTH, 38),
               _("Play the computer…"), TONE_PLAIN, (Message){MSG_CHOOSE_COMPUTER, 0});
}
