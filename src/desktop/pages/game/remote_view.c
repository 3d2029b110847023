#include "desktop/pages/game/remote_view.h"

#include <math.h>

#include "core/notation.h"
#include "desktop/online/actions.h"
#include "desktop/online/clock.h"
#include "desktop/online/seat.h"
#include "desktop/pages/game/header.h"
#include "desktop/pages/game/invitation.h"
#include "desktop/pages/game/remote_buttons.h"
#include "desktop/pages/game/result.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/online_words.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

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
    return screen_format(screen, "%s", online_player_name(sight.told, seat, sight.seat).text);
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

/* Only a side that needs a token can be told from someone who watches. */
static Presence presence_of(Sight sight, int seat) {
    if (sight.seat != 1 - seat || !sight.told->tells_presence || !sight.online->game.connected ||
        !sight.told->players[seat].needs_token)
        return PRESENCE_UNKNOWN;
    if (sight.told->present & 1 << seat) return PRESENCE_HERE;
    bool in_other_game = sight.told->has_rematch || sight.told->yet_to_join == seat; /* perhaps */
    return in_other_game ? PRESENCE_UNKNOWN : PRESENCE_AWAY;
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
    if (sight.told->yet_to_join == 1 - sight.seat && !ttt_match_is_over(sight.match) &&
        presence_of(sight, 1 - sight.seat) != PRESENCE_HERE)
        return screen_format(screen, _("%s has not joined yet"),
                             name_of(screen, sight, 1 - sight.seat));
    if (presence_of(sight, 1 - sight.seat) == PRESENCE_AWAY)
        return screen_format(screen, _("%s is away"), name_of(screen, sight, 1 - sight.seat));
    const char *board = online_with_series(
        screen, online_board_text(screen, sight.match->position.board, sight.match->opening),
        sight.told->series.best_of);
    const char *all = screen_format(screen, _("%s · you are %s, against %s"), board,
                                    mark_name(screen, &sight.online->game.table, sight.seat),
                                    name_of(screen, sight, 1 - sight.seat));
    return subtitle_fits(screen, all) ? all : board;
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
    if (sight.online->me.ended) return _(error_text(ERR_SIGN_IN_ENDED));
    if (sight.inviting) return board_summary(sight.match->position.board);
    return online_may_be_mine(sight.online, sight.told)
               ? _("If this is your game, sign in to play.")
               : "";
}

static const char *question_text(Screen *screen, Sight sight) {
    const OnlineGame *game = &sight.online->game;
    if (sight.seat == TTT_NO_SEAT) return visitor_text(sight);
    if (online_rematch_waits(sight.online, sight.told))
        return series_goes_on(sight.told->series) ? _("The next game is waiting for you.")
                                                  : _("A rematch is waiting for you.");
    if (game->confirming)
        return game->doubted == ACTION_RESIGN ? _("Give up this game?")
                                              : _("Cancel this game, with no result?");
    if (online_draw_awaits_answer(sight.online) &&
        !online_may(sight.online, ACTION_TAKEBACK_ANSWER))
        return screen_format(screen, _("%s offers a draw."),
                             name_of(screen, sight, 1 - sight.seat));
    if (remote_game_waits(sight.told))
        return sight.pending ? _("Your move is kept until you are both here.")
                             : _("The clock starts when you are both here.");
    if (sight.countdown > 0) return turn_text(screen, sight);
    if (sight.told->takeback_by != TTT_NO_SEAT) return takeback_text(screen, sight);
    return sight.told->players[sight.seat].offers_draw ? _("You offered a draw.") : "";
}

static void describe_series(Card *card, Screen *screen, Sight sight) {
    int winner = series_winner(sight.told->series);
    if (winner == TTT_NO_SEAT) return;
    card->heading = winner == sight.seat ? _("You win the series!")
                                         : screen_format(screen, _("%s wins the series!"),
                                                         name_of(screen, sight, winner));
}

static void describe_card(GameView *view, Screen *screen, Sight sight) {
    ttt_board board = sight.match->position.board;
    const char *question = question_text(screen, sight);
    const char *ending = online_ending_text(screen, sight.told, sight.seat);
    Card *card = &view->card;
    *card = (Card){board_title(screen, board), board_summary(board), .text_id = "summary"};
    if (ttt_match_is_over(sight.match) && !sight.told->cancelled) describe_result(view, screen);
    if (ending) card->text = ending;
    describe_series(card, screen, sight);
    card->may_ask = true;
    if (!*question) return;
    card->text = question;
    card->text_id = "question";
    card->urgent = true;
}

static void describe_game(GameView *view, Screen *screen, const App *app, Sight sight) {
    const OnlineGame *game = &app->online.game;
    view->board.placed_at = game->placed_at;
    view->board.ended_at = game->ended_at;
    view->board.now = sight.match->turn_began; /* only the server says that time is out */
    view->board.locked = online_why_locked(&app->online);
    view->board.coordinates |= sight.told->takeback_by != TTT_NO_SEAT;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        view->names[seat] = seat == sight.seat ? player_name(screen, &game->table, seat, 16)
                                               : name_of(screen, sight, seat);
    view->status = status_text(screen, sight);
    view->subtitle = subtitle_text(screen, sight);
    view->shows_turn = !sight.inviting && !sight.told->cancelled && !remote_game_waits(sight.told);
    view->timed = ttt_match_deadline(sight.match) != TTT_NEVER;
    view->starts_at = sight.told->starts_at;
    view->has_tally = !sight.inviting;
    Series series = sight.told->series;
    view->tally = (ttt_tally){{series.wins[0], series.wins[1]}, series.draws};
    for (int seat = 0; seat < TTT_SEATS; seat++) view->presence[seat] = presence_of(sight, seat);
    if (sight.inviting) view->add_centre = add_invitation;
    describe_card(view, screen, sight);
}

static void add_older_server(Screen *screen, const App *app, Box room) {
    room = box_centred(room, fmin(room.w, 460), 130);
    add_paragraph(screen, "older", box_take_row(&room, 64, 8),
                  _("The window cannot play on a server of an earlier release. This link works in "
                    "a browser."))
        ->look.align = ALIGN_CENTRE;
    Widget *link = add_paragraph(screen, "link", room, app->online.game.link);
    link->look.align = ALIGN_CENTRE;
    link->look.weight = WEIGHT_BOLD;
    screen->home = "copy-link";
}

void describe_remote(GameView *view, Screen *screen, const App *app) {
    const Online *online = &app->online;
    const OnlineGame *game = &online->game;
    const RemoteGame *told = &game->server_state;
    screen->home = "back";
    if (!game->known) {
        screen->name = "connecting"; /* so that the focus moves when the game comes */
        view->status = game->connected ? _("Connecting…") : _("Connection lost. Trying again…");
    } else if (told->lists_actions) {
        describe_game(view, screen, app,
                      (Sight){online, told, &game->table.match, online_my_seat(online, told),
                              remote_game_has_open_seat(told), game->pending.cell != TTT_NO_CELL,
                              online_clock_countdown(app)});
    } else {
        view->status = _("This server is older");
        view->add_centre = add_older_server;
    }
    list_remote_buttons(view, screen, app);
}
