/* A game on a server: its state above the board, and below it what the player is asked. */
#include <math.h>

#include "core/notation.h"
#include "core/variant.h"
#include "desktop/app/local_game.h"
#include "desktop/online/actions.h"
#include "desktop/online/clock.h"
#include "desktop/online/seat.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/online_words.h"
#include "os/i18n.h"

enum { TIMER_SIDE = 60, QUESTION_HEIGHT = 26, NOTICE_HEIGHT = 46 };

/* The game, and the player's part in it. */
typedef struct {
    const Online *online;
    const RemoteGame *told;
    const ttt_match *match; /* with the move that the server has yet to confirm */
    int seat;               /* TTT_NO_SEAT for someone who watches */
    bool inviting, pending;
    int countdown;
} Sight;

static const char *name_of(Screen *screen, Sight sight, int seat) {
    return screen_format(screen, "%s", online_player_name(sight.told, seat).text);
}

static const char *result_text(Screen *screen, Sight sight) {
    int winner = ttt_match_winner(sight.match);
    bool on_time = sight.match->forfeit == TTT_LOST_ON_TIME;
    if (winner == TTT_NO_SEAT) return _("Draw");
    if (winner == sight.seat) return on_time ? _("You win on time") : _("You win");
    return screen_format(screen, on_time ? _("%s wins on time") : _("%s wins"),
                         name_of(screen, sight, winner));
}

static const char *turn_text(Screen *screen, Sight sight) {
    int turn = ttt_match_turn(sight.match);
    return turn == sight.seat
               ? _("Your move")
               : screen_format(screen, _("%s to move"), name_of(screen, sight, turn));
}

static const char *waiting_text(Screen *screen, Sight sight) {
    const RemotePlayer *players = sight.told->players;
    int absent = players[1].awaited;
    if (players[0].awaited == players[1].awaited || absent == sight.seat)
        return _("Waiting for both players");
    return screen_format(screen, _("Waiting for %s"), name_of(screen, sight, absent));
}

static const char *status_text(Screen *screen, Sight sight) {
    if (!sight.online->game.connected) return _("Connection lost");
    if (sight.told->cancelled) return _("Game cancelled");
    if (remote_game_waits(sight.told)) return waiting_text(screen, sight);
    if (ttt_match_is_over(sight.match)) return result_text(screen, sight);
    if (sight.inviting && sight.seat != TTT_NO_SEAT) return _("Waiting for a friend");
    if (sight.inviting)
        return screen_format(screen, _("%s invites you"),
                             name_of(screen, sight, sight.told->players[0].open));
    return sight.countdown > 0 ? _("Get ready…") : turn_text(screen, sight);
}

static const char *subtitle_text(Screen *screen, Sight sight) {
    const char *ending = online_ending_text(screen, sight.told, sight.seat);
    if (!sight.online->game.connected)
        return sight.pending ? _("Trying again. Your move has not arrived yet")
                             : _("Trying again…");
    if (sight.inviting || sight.told->cancelled) return online_terms_text(screen, sight.told);
    if (!ending) ending = losing_line_text(screen, &sight.match->position);
    if (ending) return ending;
    if (sight.seat == TTT_NO_SEAT)
        return screen_format(screen, _("Watching %s against %s"), name_of(screen, sight, SEAT_X),
                             name_of(screen, sight, SEAT_O));
    return screen_format(screen, _("%s · you are %s, against %s"),
                         board_title(screen, sight.match->position.board), online_mark(sight.seat),
                         name_of(screen, sight, 1 - sight.seat));
}

/* Its ring empties once a second. */
static void add_countdown(Screen *screen, Sight sight, Box box) {
    Widget *dial = screen_add(screen, WIDGET_TIMER, "countdown", box,
                              screen_format(screen, "%d", sight.countdown));
    dial->look = (Look){
        .size = 30, .weight = WEIGHT_BOLD, .seat = ttt_match_turn(sight.match), .level = 1000};
    dial->motion = (Motion){sight.told->starts_at - 1000 * sight.countdown, 1000};
}

static void add_header(Screen *screen, const App *app, Sight sight, Box header) {
    const ttt_match *match = sight.match;
    int seat = ttt_match_is_over(match) ? ttt_match_winner(match) : ttt_match_turn(match);
    bool timed = ttt_match_deadline(match) != TTT_NEVER;
    Box timer =
        box_centred(box_cut_right(&header, timed ? TIMER_SIDE + 4 : 0), TIMER_SIDE, TIMER_SIDE);
    Box lines = box_centred(header, header.w, 46);
    Look title = TITLE;
    bool idle = sight.inviting || sight.told->cancelled || remote_game_waits(sight.told);
    title.ink = idle ? INK_TEXT : seat_ink(seat);
    Box badge = box_cut_left(&lines, title.ink == INK_TEXT ? 4 : 52);
    if (title.ink != INK_TEXT)
        add_mark(screen, box_centred(badge, 48, 48), online_mark(seat), seat);
    add_name(screen, "status", box_cut_top(&lines, 28), status_text(screen, sight), title);
    add_name(screen, "subtitle", lines, subtitle_text(screen, sight), CAPTION);
    if (timed && sight.countdown > 0)
        add_countdown(screen, sight, timer);
    else if (timed)
        add_timer(screen, match, app->now, timer);
}

static void add_online_board(Screen *screen, const App *app, Box room) {
    const OnlineGame *game = &app->online.game;
    const ttt_match *match = &game->table.match;
    BoardView view = {.table = &game->table,
                      .position = match->position,
                      .placed_at = game->placed_at,
                      .now = match->turn_began, /* only the server says that time is out */
                      .placing = MSG_ONLINE_PLACE,
                      .locked = online_why_locked(&app->online),
                      .coordinates = play_shows_coordinates(app, match->position.board) ||
                                     game->server_state.takeback_by != TTT_NO_SEAT,
                      .pointed = app->pointed_cell,
                      .suggested = TTT_NO_CELL};
    add_board(screen, &view, room);
}

static const char *takeback_text(Screen *screen, Sight sight) {
    const RemoteGame *told = sight.told;
    ttt_name square =
        ttt_square_name(told->match.position.board, told->match.moves[told->takeback_move - 1]);
    if (told->takeback_by == sight.seat)
        return screen_format(screen, _("You asked to take back move %d, %s."), told->takeback_move,
                             square.text);
    return screen_format(screen, _("%s asks to take back move %d, %s."),
                         name_of(screen, sight, told->takeback_by), told->takeback_move,
                         square.text);
}

/* Someone who is invited may not know the game by its name. */
static const char *visitor_text(Sight sight) {
    const ttt_named_game *game = ttt_named_game_of(sight.match->position.board);
    if (sight.online->me.ended) return _(error_text(ERR_SIGN_IN_ENDED));
    if (sight.inviting) return game ? _(game->summary) : "";
    return online_may_be_mine(sight.online, sight.told)
               ? _("If this is your game, sign in to play.")
               : "";
}

static const char *question_text(Screen *screen, Sight sight) {
    const OnlineGame *game = &sight.online->game;
    if (sight.seat == TTT_NO_SEAT) return visitor_text(sight);
    if (online_rematch_waits(sight.online, sight.told)) return _("A rematch is waiting for you.");
    if (game->confirming)
        return game->doubted == ACTION_RESIGN ? _("Give up this game?")
                                              : _("Cancel this game, with no result?");
    if (remote_game_waits(sight.told))
        return sight.pending ? _("Your move is kept until you are both here.")
                             : _("The clock starts when you are both here.");
    if (sight.countdown > 0) return turn_text(screen, sight);
    return sight.told->takeback_by == TTT_NO_SEAT ? "" : takeback_text(screen, sight);
}

static void add_older_server(Screen *screen, const OnlineGame *game, Box header, Box room) {
    add_text(screen, "status", box_inset(header, 4, 20), _("This server is older"), TITLE);
    room = box_centred(room, fmin(room.w, 460), 130);
    add_paragraph(screen, "older", box_take_row(&room, 64, 8),
                  _("The window cannot play on a server of an earlier release. This link works in "
                    "a browser."))
        ->look.align = ALIGN_CENTRE;
    Widget *link = add_paragraph(screen, "link", room, game->link);
    link->look.align = ALIGN_CENTRE;
    link->look.weight = WEIGHT_BOLD;
    screen->home = "copy-link";
}

static void add_game(Screen *screen, const App *app, Box header, Box room) {
    const Online *online = &app->online;
    const RemoteGame *told = &online->game.server_state;
    Sight sight = {online,
                   told,
                   &online->game.table.match,
                   online_my_seat(online, told),
                   remote_game_has_open_seat(told),
                   online->game.pending.cell != TTT_NO_CELL,
                   online_clock_countdown(app)};
    Box question = box_cut_bottom(&room, QUESTION_HEIGHT);
    box_cut_bottom(&room, 8);
    add_header(screen, app, sight, header);
    (sight.inviting ? add_invitation : add_online_board)(screen, app, room);
    add_text(screen, "question", question, question_text(screen, sight), HEADING)->look.align =
        ALIGN_CENTRE;
}

void build_online_game_screen(Screen *screen, const App *app) {
    const OnlineGame *game = &app->online.game;
    scroll_at_most(screen, 20 + BUTTON_HEIGHT); /* all but the buttons stays in sight */
    Box area = content_area(screen),
        header = box_cut_top(&area, is_narrow(screen) ? 76 : HEADER_HEIGHT);
    box_cut_bottom(&area, 20);
    Box buttons = box_cut_bottom(&area, BUTTON_HEIGHT);
    Box notice = box_cut_bottom(&area, NOTICE_HEIGHT);
    box_cut_bottom(&notice, 3);
    screen->home = "back";
    if (!game->known) {
        /* A screen of its own, so that the focus moves when the game comes. */
        screen->name = "connecting";
        add_text(screen, "status", box_inset(header, 4, 20),
                 game->connected ? _("Connecting…") : _("Connection lost. Trying again…"), TITLE);
    } else if (game->server_state.lists_actions) {
        add_game(screen, app, header, area);
    } else {
        add_older_server(screen, game, header, area);
    }
    add_online_buttons(screen, app, buttons);
    if (app->notice.text[0]) screen_add(screen, WIDGET_NOTICE, "notice", notice, app->notice.text);
}
