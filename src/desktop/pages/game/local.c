#include "desktop/pages/game/local.h"

#include "coach/threats.h"
#include "core/format.h"
#include "core/notation.h"
#include "desktop/app/climb.h"
#include "desktop/app/feedback.h"
#include "desktop/app/learner.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/game/header.h"
#include "desktop/pages/game/result.h"
#include "desktop/pages/game/swap2.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/online_words.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum {
    MSG_ACT = MSG_OF_PAGE, /* a ttt_verb that needs no value of its own */
    MSG_REDO,
    MSG_RANDOMIZE,
    MSG_HINT,
    MSG_REVIEW,
    MSG_PLAY_AGAIN,
    MSG_TRY_AGAIN,
    MSG_PLAY_COMPUTER,
    MSG_NEXT_OPPONENT, /* the level */
    MSG_TAKE_SIDE,     /* which */
    MSG_TAKE_LESSON,   /* which */
};

enum { NAME_COLUMNS = 20 };

static const Shortcut KEYS[] = {
    {'z', HELD_CTRL, {MSG_ACT, TTT_WITHDRAW}},
    {'z', HELD_CTRL_SHIFT, {MSG_REDO, 0}},
    {'y', HELD_CTRL, {MSG_REDO, 0}},
    {'n', HELD_CTRL, {MSG_ACT, TTT_START_OVER}},
    {KEY_ESCAPE, HELD_NONE, {MSG_FULLSCREEN, FULLSCREEN_LEAVE}},
    {'n', HELD_NONE, {MSG_OPEN, PAGE_NEW_GAME}},
    {'h', HELD_NONE, {MSG_HINT, 0}},
    {'r', HELD_NONE, {MSG_REVIEW, 0}},
    {0},
};

static const char *play_again_label(const ttt_table *table) {
    bool series_goes_on = table->first_to && ttt_table_series_winner(table) == TTT_NO_SEAT;
    return series_goes_on ? _("Next game") : _("Play again");
}

static void place(App *app, int cell) {
    char text[NOTICE_SIZE];
    if (ttt_match_is_over(&app->table.match))
        app_notify_at(app, cell,
                      ttt_format(text, sizeof text, _("The game is over. Press %s"),
                                 play_again_label(&app->table)));
    else
        local_game_act(app, TTT_PLACE, cell);
}

static void face_next_opponent(App *app, ttt_level level) {
    ttt_setup setup = ttt_table_setup(&app->table);
    setup.seats[ttt_computer_seat(setup.seats)].level = level;
    ttt_table_new_game(&app->table, &setup, app->now);
    local_game_show(app);
    local_game_count_down(app);
}

static void take_lesson(App *app, int lesson) {
    learner_choose(app, 0);
    learner_note(app, (Feat){FEAT_LESSON, .board = ttt_lesson_board(lesson)});
    app->climb.offers_lesson = false;
    navigation_open_about(app, PAGE_LESSON,
                          (Subject){.exercise = &(ttt_exercise){TTT_LESSON, lesson, 0}});
}

static void update(App *app, Message message) {
    switch (message.kind) {
    case MSG_TICK:
        local_game_reply_if_due(app);
        local_game_note_threats(app);
        break;
    case MSG_PLACE: place(app, message.value); break;
    case MSG_ACT: local_game_act(app, (ttt_verb)message.value, 0); break;
    case MSG_TAKE_SIDE: local_game_act(app, TTT_TAKE_SIDE, message.value); break;
    case MSG_REDO: local_game_redo(app); break;
    case MSG_RANDOMIZE: app->table.randomize = !app->table.randomize; break;
    case MSG_HINT: local_game_ask_for_hint(app); break;
    case MSG_REVIEW:
        if (!app_refused(app, local_game_can_review(app))) navigation_open(app, PAGE_REVIEW);
        break;
    case MSG_PLAY_AGAIN:
        local_game_act(app, TTT_START_OVER, 0);
        local_game_count_down(app);
        break;
    case MSG_TRY_AGAIN: local_game_play_on(app, app->table, app->practice); break;
    case MSG_NEXT_OPPONENT: face_next_opponent(app, (ttt_level)message.value); break;
    case MSG_TAKE_LESSON: take_lesson(app, message.value); break;
    case MSG_PLAY_COMPUTER:
        navigation_open_about(app, PAGE_NEW_GAME, (Subject){.against_computer = true});
        break;
    default: break;
    }
}

static const char *status_text(Screen *screen, const ttt_table *table) {
    const ttt_match *match = &table->match;
    bool over = ttt_match_is_over(match), on_time = match->forfeit == TTT_LOST_ON_TIME;
    int seat = over ? ttt_match_winner(match) : ttt_match_turn(match);
    int person = ttt_table_lone_person(table);
    if (seat == TTT_NO_SEAT) return _("Draw");
    if (seat == person) return over ? _("You win") : _("Your move");
    if (person != TTT_NO_SEAT && !over) return _("Thinking…");
    if (person != TTT_NO_SEAT && on_time) return _("You lose on time");
    return screen_format(screen,
                         !over     ? _("%s to move")
                         : on_time ? _("%s wins on time")
                                   : _("%s wins"),
                         player_name(screen, table, seat, is_narrow(screen) ? 12 : NAME_COLUMNS));
}

static const char *next_status_text(Screen *screen, const App *app) {
    ttt_table next = app->table;
    ttt_action move = {TTT_PLACE, app->pointed_cell};
    return ttt_table_apply(&next, move, app->now) ? NULL : status_text(screen, &next);
}

static const char *players_text(Screen *screen, const GameView *view) {
    const ttt_table *table = view->board.table;
    int person = ttt_table_lone_person(table);
    if (table->first_to) return series_text(screen, 2 * table->first_to - 1);
    if (person != TTT_NO_SEAT)
        return screen_format(screen, _("against %s"), view->names[1 - person]);
    if (!table->seats[0].computer) return _("two players");
    return screen_format(screen, _("%s against %s"), view->names[0], view->names[1]);
}

static const char *subtitle_text(Screen *screen, const GameView *view) {
    const ttt_match *match = &view->board.table->match;
    if (ttt_match_is_over(match) && !ttt_match_has_result(match))
        return _("No move, so not counted");
    const char *loss = losing_line_text(screen, &match->position);
    if (loss) return loss;
    const char *board = board_title(screen, match->position.board);
    const char *both = screen_format(screen, "%s · %s", board, players_text(screen, view));
    return subtitle_fits(screen, both) ? both : board; /* the tally names them too */
}

static const char *hint_text(Screen *screen, const App *app, const BoardView *board) {
    const ttt_hint *hint = &app->turn.hint;
    if (app->turn.wants_hint) return _("Looking for a good move…");
    const char *reason = hint_reason(screen, hint);
    if (!board->coordinates) return screen_format(screen, _("Try the marked square: %s"), reason);
    return screen_format(screen, _("Try %s: %s"),
                         ttt_square_name(board->position.board, hint->move).text, reason);
}

static const char *practice_text(Screen *screen, const App *app) {
    const ttt_position *position = &app->table.match.position;
    int mistake = app->practice.instead_of;
    if (mistake == TTT_NO_CELL) return _("This game is not ranked");
    if (position->count > app->practice.from)
        return app->table.match.moves[app->practice.from] == app->practice.better
                   ? _("That was the better move. Play on.")
                   : _("That was not the review's move. Play on, or try again.");
    return screen_format(screen, _("Find a better move than %s"),
                         ttt_square_name(position->board, mistake).text);
}

static void offer_retry(Buttons *buttons, const App *app) {
    if (local_game_is_practice(app) && app->table.match.position.count > app->practice.from)
        put_button(buttons, "try-again", _("Try again"), TONE_SUNKEN, (Message){MSG_TRY_AGAIN, 0});
}

/* No clock may run behind a lesson, and a strip has room for only two buttons. */
static void offer_lesson(Buttons *buttons, Screen *screen, const App *app) {
    int lesson = climb_offered_lesson(app);
    if (lesson == TTT_NO_LESSON || app->table.match.mode != TTT_PEACEFUL ||
        (buttons->count > 1 && (!screen->wide || is_short(screen))))
        return;
    put_button(buttons, "lesson", _("Take the lesson"), TONE_SUNKEN,
               (Message){MSG_TAKE_LESSON, lesson});
}

static Card usual_card(Screen *screen, const GameView *view, const ttt_table *table) {
    const ttt_match *match = &table->match;
    ttt_board board = match->position.board;
    if (match->opening == TTT_EMPTY_BOARD || match->position.count > 1)
        return (Card){board_title(screen, board), board_summary(board), .text_id = "summary"};
    bool chosen = match->opening == TTT_SWAP2;
    return (Card){_(ttt_opening_title(match->opening)),
                  chosen ? swap2_outcome_text(screen, view, table)
                         : _(ttt_opening_summary(match->opening)),
                  .text_id = "summary", .urgent = chosen};
}

static void describe_play(GameView *view, Screen *screen, const App *app) {
    const ttt_table *table = &app->table;
    Card *card = &view->card;
    if (app->turn.wants_hint || app->turn.hint.move != TTT_NO_CELL)
        *card = (Card){_("Hint"), hint_text(screen, app, &view->board),
                       app->notice.text[0] ? "advice" : "notice", .urgent = true};
    else if (feedback_countdown(view->starts_at, app->now) > 0)
        *card = (Card){_("Get ready…"), online_clock_text(screen, table->match.move_ms / 1000),
                       .text_id = "summary", .announces = true};
    else if (local_game_is_practice(app))
        *card = (Card){_("Practice"), practice_text(screen, app), .text_id = "summary"};
    else
        *card = usual_card(screen, view, table);
    put_button(&card->buttons, "hint", _("Hint"), TONE_SUNKEN, (Message){MSG_HINT, 0})->refusal =
        refusal_label(ttt_table_can_hint(table));
    if (!card->urgent) offer_retry(&card->buttons, app);
    /* A newcomer sees a board for two, and may not think to look under Play. */
    bool two_people = !table->seats[0].computer && !table->seats[1].computer;
    if (two_people && !table->first_to && !card->urgent && ttt_match_is_blank(&table->match))
        put_button(&card->buttons, "play-computer", _("Play the computer…"), TONE_SUNKEN,
                   (Message){MSG_PLAY_COMPUTER, 0});
    if (!card->urgent) offer_lesson(&card->buttons, screen, app);
}

/* Its line is there before the store has answered, so that no button moves. */
static const char *rating_line(Screen *screen, const App *app) {
    const ttt_table *table = &app->table;
    const ttt_standing *standing = climb_after_game(app);
    if (standing)
        return rating_text(screen, ttt_rating_points(standing->rating),
                           ttt_standing_change(standing));
    if (ttt_table_lone_person(table) == TTT_NO_SEAT || !ttt_match_has_result(&table->match) ||
        !ttt_level_rating(table->match.start.board, TTT_BEST))
        return NULL;
    return table->notes ? _("Not rated") : "";
}

static void describe_end(GameView *view, Screen *screen, const App *app) {
    const ttt_table *table = &app->table;
    describe_result(view, screen);
    if (table->match.forfeit && !ttt_match_has_result(&table->match)) {
        view->card.heading = view->card.text;
        view->card.text = _("No move, so not counted");
    }
    view->card.rating = rating_line(screen, app);
    Buttons *buttons = &view->card.buttons;
    ttt_level next;
    bool has_next = climb_next_opponent(app, &next);
    bool climbs = has_next && ttt_match_winner(&table->match) == ttt_table_lone_person(table);
    put_button(buttons, "play-again", play_again_label(table), climbs ? TONE_SUNKEN : TONE_STRONG,
               (Message){local_game_is_practice(app) ? MSG_TRY_AGAIN : MSG_PLAY_AGAIN, 0});
    if (has_next)
        put_button(buttons, "next-opponent",
                   screen_format(screen, _("Play %s"), _(ttt_level_title(next))),
                   climbs ? TONE_STRONG : TONE_SUNKEN, (Message){MSG_NEXT_OPPONENT, (int)next});
    put_button(buttons, "review", _("Review"), TONE_SUNKEN, (Message){MSG_REVIEW, 0})->refusal =
        refusal_label(local_game_can_review(app));
}

static void put_action(Buttons *row, const App *app, const char *id, const char *label, Tone tone,
                       ttt_verb verb) {
    put_button(row, id, label, tone, (Message){MSG_ACT, verb})->refusal =
        refusal_label(ttt_table_can(&app->table, (ttt_action){verb, 0}, app->now));
}

static void list_actions(Buttons *row, Screen *screen, const App *app) {
    const char *mode = screen_format(screen, _("Mode: %s"), mode_name(app->table.match.mode));
    const char *randomize = app->table.randomize ? _("Randomize Starting Player: ON")
                                                 : _("Randomize Starting Player: OFF");
    put_action(row, app, "start-over", _("Start Over"), TONE_STRONG, TTT_START_OVER);
    put_action(row, app, "mode", mode, TONE_RED, TTT_SWITCH_MODE);
    put_action(row, app, "withdraw", _("Withdraw Move"), TONE_YELLOW, TTT_WITHDRAW);
    put_button(row, "randomize", randomize, TONE_GREEN, (Message){MSG_RANDOMIZE, 0});
    put_action(row, app, "switch-starter", _("Switch Starting Player"), TONE_GREEN,
               TTT_SWITCH_STARTER);
}

static void describe(GameView *view, Screen *screen, const App *app) {
    const ttt_table *table = &app->table;
    view->board.placed_at = app->placed_at;
    view->board.ended_at = app->ended_at;
    view->board.now = app->now;
    view->board.coordinates |= local_game_is_practice(app); /* its task names a square */
    view->board.suggested = app->turn.hint.move;
    view->board.adviser = ttt_match_turn(&table->match);
    if (local_game_shows_threats(app)) view->threats = ttt_threats(&table->match.position);
    view->board.overlay = (Overlay){.reason = &app->turn.hint.diagram,
                                    .reasoner = table->match.position.turn,
                                    .threats = &view->threats};
    for (int seat = 0; seat < TTT_SEATS; seat++)
        view->names[seat] = player_name(screen, table, seat, NAME_COLUMNS);
    view->status = status_text(screen, table);
    view->next_status = next_status_text(screen, app);
    view->subtitle = subtitle_text(screen, view);
    view->shows_turn = view->has_tally = view->has_rankings = true;
    view->has_animal = ttt_table_lone_person(table) != TTT_NO_SEAT;
    view->timed = table->match.mode == TTT_COMPETITIVE;
    view->starts_at = local_game_starts_at(app);
    view->tally = ttt_table_tally(table);
    if (ttt_match_is_over(&table->match))
        describe_end(view, screen, app);
    else if (table->match.swapping)
        describe_swap2(view, screen, table, MSG_TAKE_SIDE, app->now);
    else
        describe_play(view, screen, app);
    list_actions(&view->row, screen, app);
}

static const ttt_table *table_of(const App *app) {
    return &app->table;
}

const GameSource LOCAL_GAME = {table_of, describe, update, KEYS};
