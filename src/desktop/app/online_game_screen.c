/* A game on a server: its invitation while a seat is open, and then its board. */
#include <math.h>

#include "core/notation.h"
#include "desktop/app/board_widgets.h"
#include "desktop/app/list_widgets.h"
#include "desktop/app/online_game.h"
#include "desktop/app/play.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"

enum { TIMER_SIDE = 60, MOST_ACTIONS = 5 };

typedef struct {
    const char *id, *label;
    Tone tone;
    Message message;
    const char *refusal;
} Action;

/* The game, and the player's part in it. */
typedef struct {
    const OnlineGame *game;
    const RemoteGame *told;
    int seat; /* TTT_NO_SEAT for someone who watches */
    bool inviting;
} Sight;

static const char *name_of(Screen *screen, Sight sight, int seat) {
    const ttt_seat *seats = sight.game->table.seats;
    const char *name = short_name(screen, &seats[seat], 16);
    /* Guests may share a name. */
    return ttt_name_equal(seats[0].name, seats[1].name)
               ? screen_format(screen, "%s %s", name, seats[seat].mark)
               : name;
}

static const char *result_text(Screen *screen, Sight sight) {
    const ttt_match *match = &sight.game->table.match;
    int winner = ttt_match_winner(match);
    if (winner == TTT_NO_SEAT) return _("Draw");
    if (match->forfeit == TTT_LOST_ON_TIME)
        return winner == sight.seat
                   ? _("You win on time")
                   : screen_format(screen, _("%s wins on time"), name_of(screen, sight, winner));
    return winner == sight.seat
               ? _("You win")
               : screen_format(screen, _("%s wins"), name_of(screen, sight, winner));
}

static const char *status_text(Screen *screen, Sight sight) {
    const ttt_match *match = &sight.game->table.match;
    const RemotePlayer *players = sight.told->players;
    int turn = ttt_match_turn(match);
    if (!sight.game->connected) return _("Connection lost");
    if (sight.told->cancelled) return _("Game cancelled");
    if (ttt_match_is_over(match)) return result_text(screen, sight);
    if (sight.inviting && sight.seat != TTT_NO_SEAT) return _("Waiting for a friend");
    if (sight.inviting)
        return screen_format(screen, _("%s invites you"), name_of(screen, sight, players[0].open));
    if (sight.game->ready_at != TTT_NEVER) return _("Get ready…");
    if (players[0].awaited || players[1].awaited) return _("Waiting for both players");
    return turn == sight.seat
               ? _("Your move")
               : screen_format(screen, _("%s to move"), name_of(screen, sight, turn));
}

static const char *subtitle_text(Screen *screen, Sight sight) {
    const ttt_match *match = &sight.told->match;
    const char *board = board_title(screen, match->position.board);
    if (!sight.game->connected)
        return sight.game->pending.cell == TTT_NO_CELL
                   ? _("Trying again…")
                   : _("Trying again. Your move has not arrived yet");
    if (sight.inviting || sight.told->cancelled)
        return screen_format(screen, "%s · %s", board,
                             sight.told->competitive ? screen_format(screen, _("Competitive, %d s"),
                                                                     match->move_ms / 1000)
                                                     : mode_name(TTT_PEACEFUL));
    if (match->forfeit == TTT_RESIGNED && match->forfeiter == sight.seat && !sight.told->claimed)
        return _("You resigned");
    if (match->forfeit == TTT_RESIGNED)
        return screen_format(screen,
                             sight.told->claimed ? _("%s did not come back") : _("%s resigned"),
                             name_of(screen, sight, match->forfeiter));
    if (sight.seat == TTT_NO_SEAT)
        return screen_format(screen, _("Watching %s against %s"), name_of(screen, sight, SEAT_X),
                             name_of(screen, sight, SEAT_O));
    return screen_format(screen, _("%s · you are %s, against %s"), board,
                         sight.game->table.seats[sight.seat].mark,
                         name_of(screen, sight, 1 - sight.seat));
}

static void add_header(Screen *screen, const App *app, Sight sight, Box header) {
    const ttt_match *match = &sight.game->table.match;
    int seat = ttt_match_is_over(match) ? ttt_match_winner(match) : ttt_match_turn(match);
    Box timer = box_cut_right(&header, TIMER_SIDE + 4), lines = box_centred(header, header.w, 46);
    Look title = TITLE;
    title.ink = sight.inviting || sight.told->cancelled ? INK_TEXT : seat_ink(seat);
    Box badge = box_cut_left(&lines, title.ink == INK_TEXT ? 4 : 52);
    if (title.ink != INK_TEXT)
        add_mark(screen, box_centred(badge, 48, 48), sight.game->table.seats[seat].mark, seat);
    add_name(screen, "status", box_cut_top(&lines, 28), status_text(screen, sight), title);
    add_name(screen, "subtitle", lines, subtitle_text(screen, sight), CAPTION);
    if (ttt_match_deadline(match) != TTT_NEVER)
        add_timer(screen, match, app->now, box_centred(timer, TIMER_SIDE, TIMER_SIDE));
}

static void add_invitation(Screen *screen, const OnlineGame *game, Box room) {
    double side = fmin(300, room.h - 110);
    room = box_centred(room, room.w, side + 96);
    Box code = box_centred(box_take_row(&room, side, 16), side, side);
    if (game->qr_side > 0) {
        Widget *qr = screen_add(screen, WIDGET_QR, "qr", code, "");
        screen_attach(screen, qr, game->qr, (size_t)game->qr_side * game->qr_side);
        qr->look.level = game->qr_side;
    }
    Look link = BODY, hint = CAPTION;
    link.align = hint.align = ALIGN_CENTRE;
    link.weight = WEIGHT_BOLD;
    add_paragraph(screen, "link", box_cut_top(&room, 46), game->link)->look = link;
    add_text(screen, "", box_cut_top(&room, 24),
             _("Send this link, or let them scan it. The first to accept plays."), hint);
    screen->home = "copy-link";
}

static void add_joining(Screen *screen, const App *app, Box room) {
    Box card = box_centred(room, fmin(room.w, 340), 96);
    if (app->online.me.id)
        add_name(screen, "me", box_row(card, 0, 2, 8),
                 screen_format(screen, _("You will play as %s"), app->online.me.name), BODY)
            ->look.align = ALIGN_CENTRE;
    else
        add_field(screen, "name", box_row(card, 0, 2, 8), &app->online.name,
                  _("Your name (optional)"), FIELD_ONLINE_NAME);
    add_button(screen, "join", box_row(card, 1, 2, 8), _("Accept and play"), TONE_GREEN,
               (Message){MSG_JOIN, 0})
        ->refusal = app->online.busy ? _("Waiting for the server…") : NULL;
    screen->home = "join";
}

static void add_online_board(Screen *screen, const App *app, Box room) {
    const OnlineGame *game = &app->online.game;
    BoardView view = {.table = &game->table,
                      .position = game->table.match.position,
                      .placed_at = game->placed_at,
                      .now = app->now,
                      .placing = MSG_ONLINE_PLACE,
                      .locked = online_why_locked(app),
                      .coordinates =
                          play_shows_coordinates(app, game->table.match.position.board) ||
                          game->told.takeback_by != TTT_NO_SEAT,
                      .pointed = app->pointed_cell,
                      .suggested = TTT_NO_CELL};
    add_board(screen, &view, room);
}

static const char *question_text(Screen *screen, Sight sight) {
    const RemoteGame *told = sight.told;
    if (sight.seat == TTT_NO_SEAT) return "";
    if (remote_game_is_over(told))
        return told->rematch[0] ? _("A rematch is waiting for you.") : "";
    if (sight.game->confirming_resignation) return _("Give up this game?");
    if (told->takeback_by == TTT_NO_SEAT) return "";
    ttt_name square =
        ttt_square_name(told->match.position.board, told->match.moves[told->takeback_move - 1]);
    if (told->takeback_by == sight.seat)
        return screen_format(screen, _("You asked to take back move %d, %s."), told->takeback_move,
                             square.text);
    return screen_format(screen, _("%s asks to take back move %d, %s."),
                         name_of(screen, sight, told->takeback_by), told->takeback_move,
                         square.text);
}

static void add_play(Screen *screen, const App *app, Sight sight, Box room) {
    Box question = box_cut_bottom(&room, 40);
    add_online_board(screen, app, room);
    add_text(screen, "question", question, question_text(screen, sight), HEADING)->look.align =
        ALIGN_CENTRE;
}

static const char *why_no_take_back(const App *app, Sight sight) {
    if (sight.told->competitive) return refusal_label(TTT_PEACEFUL_ONLY);

    return online_my_last_move(&app->online) == 0 ? refusal_label(TTT_NO_MOVES) : NULL;
}

/* What a player can do in a game under way. Returns how many there are. */
static int list_moves_of_play(const App *app, Sight sight, Action *actions) {
    const RemoteGame *told = sight.told;
    if (sight.game->confirming_resignation) {
        actions[0] = (Action){"resign.yes", _("Yes, resign"), TONE_RED, {MSG_RESIGN, 0}, NULL};
        actions[1] =
            (Action){"resign.no", _("Play on"), TONE_PLAIN, {MSG_ASK_TO_RESIGN, false}, NULL};
        return 2;
    }
    if (told->takeback_by == 1 - sight.seat) {
        actions[0] = (Action){"allow", _("Allow"), TONE_GREEN, {MSG_ANSWER_TAKE_BACK, true}, NULL};
        actions[1] =
            (Action){"decline", _("Decline"), TONE_PLAIN, {MSG_ANSWER_TAKE_BACK, false}, NULL};
        return 2;
    }
    Action resign = {"resign", _("Resign…"), TONE_PLAIN, {MSG_ASK_TO_RESIGN, true}, NULL};
    bool kept_waiting = told->players[1 - sight.seat].awaited ||
                        (!told->competitive && ttt_match_turn(&told->match) != sight.seat);
    actions[0] = (Action){
        "take-back", _("Take back"), TONE_YELLOW, {MSG_TAKE_BACK, 0}, why_no_take_back(app, sight)};
    actions[1] = resign;
    if (told->takeback_by == sight.seat) actions[0].label = _("Asked…");
    if (kept_waiting && app->now >= told->claimable_from)
        actions[0] = (Action){"claim", _("Claim the win"), TONE_GREEN, {MSG_CLAIM, 0}, NULL};
    return 2;
}

static void add_actions(Screen *screen, const App *app, Sight sight, Box row) {
    Action actions[MOST_ACTIONS] = {
        {"back", _("Back"), TONE_PLAIN, {MSG_BACK, 0}, NULL},
        {"copy-link",
         _("Copy link"),
         sight.inviting && sight.seat != TTT_NO_SEAT ? TONE_STRONG : TONE_PLAIN,
         {MSG_COPY_LINK, 0},
         NULL}};
    int count = 2;
    bool playing = sight.game->known && sight.seat != TTT_NO_SEAT;
    if (playing && sight.inviting)
        actions[count++] =
            (Action){"cancel", _("Cancel the game"), TONE_PLAIN, {MSG_CANCEL_GAME, 0}, NULL};
    else if (playing && !remote_game_is_over(sight.told))
        count += list_moves_of_play(app, sight, actions + count);
    else if (playing && !sight.told->players[1 - sight.seat].open)
        actions[count++] = (Action){"rematch", _("Rematch"), TONE_GREEN, {MSG_REMATCH, 0}, NULL};
    for (int i = 0; i < count; i++)
        add_button(screen, actions[i].id, box_column(row, i, count, 8), actions[i].label,
                   actions[i].tone, actions[i].message)
            ->refusal = actions[i].refusal;
}

void build_online_game_screen(Screen *screen, const App *app) {
    const OnlineGame *game = &app->online.game;
    const RemoteGame *told = &game->told;
    Sight sight = {game, told, online_my_seat(&app->online, told),
                   (told->players[0].open || told->players[1].open) && !told->cancelled};
    scroll_at_most(screen, 20 + BUTTON_HEIGHT); /* the board and any question stay in sight */
    Box area = content_area(screen),
        header = box_cut_top(&area, is_narrow(screen) ? 76 : HEADER_HEIGHT);
    box_cut_bottom(&area, 20);
    Box buttons = box_cut_bottom(&area, BUTTON_HEIGHT);
    screen->home = "back";
    if (!game->known) {
        screen->name =
            "connecting"; /* a screen of its own, so that the focus moves when the game comes */
        add_text(screen, "status", box_inset(header, 4, 20),
                 game->connected ? _("Connecting…") : _("Connection lost. Trying again…"), TITLE);
    } else {
        add_header(screen, app, sight, header);
        if (!sight.inviting)
            add_play(screen, app, sight, area);
        else if (sight.seat == TTT_NO_SEAT)
            add_joining(screen, app, area);
        else
            add_invitation(screen, game, area);
    }
    add_actions(screen, app, sight, buttons);
}
