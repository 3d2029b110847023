#include "desktop/app/local_game.h"

#include <string.h>

#include "core/notation.h"
#include "desktop/app/navigation.h"
#include "desktop/widgets/board_words.h"
#include "os/i18n.h"

enum {
    CLOCK_STEP_MS = 100,
    WARNING_TICKS = 3,
    REPLY_PAUSE_MS = 450, /* a move that lands at once is easily missed */
    WATCHING_PAUSE_MS = 700,
    LONG_AGO_MS = 60000,
};

void play_begin_turn(App *app) {
    app->turn = (Turn){.reply = TTT_NO_CELL, .hint = TTT_NO_CELL};
    app_dismiss_notice(app);
}

void play_settle_marks(ttt_time placed_at[TTT_MAX_CELLS], ttt_time now) {
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) placed_at[cell] = now - LONG_AGO_MS;
}

void play_note_new_marks(ttt_time placed_at[TTT_MAX_CELLS], const ttt_position *before,
                         const ttt_position *after, ttt_time now) {
    for (int cell = 0; cell < ttt_board_cells(after->board); cell++)
        if (after->cells[cell] && after->cells[cell] != before->cells[cell]) placed_at[cell] = now;
}

bool play_refused(App *app, const ttt_position *position, int cell, ttt_refusal refusal) {
    if (refusal) app_notify(app, "%s", move_refusal_label(position, cell, refusal));
    return refusal != TTT_ALLOWED;
}

void play_show_table(App *app) {
    navigation_close_all(app);
    play_settle_marks(app->placed_at, app->now);
    play_begin_turn(app);
}

void play_sound_change(App *app, const ttt_match *match, int gained, int listener) {
    int winner = ttt_match_winner(match);
    if (ttt_match_is_over(match) && winner == TTT_NO_SEAT)
        app_play_sound(app, SOUND_DRAW);
    else if (ttt_match_is_over(match))
        app_play_sound(app, listener == 1 - winner ? SOUND_LOSS : SOUND_WIN);
    else if (gained > 0)
        app_play_sound(app, ttt_match_turn(match) == 1 ? SOUND_MOVE_0 : SOUND_MOVE_1);
    else if (gained < 0)
        app_play_sound(app, SOUND_WITHDRAW);
}

static void follow_action(App *app, ttt_verb verb) {
    const ttt_match *match = &app->table.match;
    play_begin_turn(app);
    if (verb == TTT_PLACE) app->placed_at[match->position.last] = app->now;
    play_sound_change(app, match, verb == TTT_WITHDRAW ? -1 : verb == TTT_PLACE,
                      ttt_table_lone_person(&app->table));
}

/* Several withdrawals in a row keep the line from before the first. */
static MoveLine line_to_redo(const App *app) {
    const ttt_match *match = &app->table.match;
    MoveLine line = {.count = match->position.count};
    memcpy(line.moves, match->moves, sizeof line.moves);
    return app->turn.redo.count > line.count ? app->turn.redo : line;
}

/* Only a key or a square can be refused here: a button that would be is grey and sends nothing. */
void play_act(App *app, ttt_verb verb, int value) {
    MoveLine line = line_to_redo(app);
    ttt_position before = app->table.match.position;
    ttt_refusal refusal = ttt_table_apply(&app->table, (ttt_action){verb, value}, app->now);
    if (play_refused(app, &before, value, refusal)) return;
    play_note_new_marks(app->placed_at, &before, &app->table.match.position, app->now);
    follow_action(app, verb);
    int count = app->table.match.position.count;
    bool same_way = verb == TTT_PLACE && count <= line.count && line.moves[count - 1] == value;
    if (verb == TTT_WITHDRAW || same_way) app->turn.redo = line;
}

static bool redo_move(App *app) {
    ttt_table *table = &app->table;
    MoveLine line = app->turn.redo;
    if (table->match.position.count >= line.count) return false;
    int cell = line.moves[table->match.position.count];
    if (ttt_table_awaits_computer(table)
            ? !ttt_table_reply(table, table->match.revision, cell, app->now)
            : ttt_table_apply(table, (ttt_action){TTT_PLACE, cell}, app->now) != TTT_ALLOWED)
        return false;
    follow_action(app, TTT_PLACE);
    app->turn.redo = line;
    return true;
}

/* The computer's answer comes back with the move, as it went. */
void play_redo(App *app) {
    if (!redo_move(app))
        app_notify(app, "%s", _("There is no withdrawn move to redo"));
    else if (ttt_table_lone_person(&app->table) != TTT_NO_SEAT &&
             ttt_table_awaits_computer(&app->table))
        redo_move(app);
}

/* A hint stays until the next click or move. It does not displace an announcement. */
static void hold_as_hint(App *app) {
    app->notice.is_hint = app->now >= app->notice.holds_until;
    app->notice.until = TTT_NEVER;
}

void play_ask_for_hint(App *app) {
    if (app_refused(app, ttt_table_can_hint(&app->table))) return;
    app->turn.wants_hint = true;
    app_notify(app, "%s", _("Looking for a good move…"));
    hold_as_hint(app);
}

bool play_shows_coordinates(const App *app, ttt_board board) {
    if (app->settings.coordinates != COORDINATES_LARGE)
        return app->settings.coordinates == COORDINATES_ALWAYS;
    return ttt_board_is_large(board);
}

void play_show_hint(App *app, ttt_advice advice) {
    ttt_board board = app->table.match.position.board;
    const char *reason = _(ttt_reason_text(advice.reason));
    app->turn.wants_hint = false;
    app->turn.hint = advice.move;
    app->table.notes |= TTT_HINTED;
    if (play_shows_coordinates(app, board))
        app_notify(app, _("Try %s: %s"), ttt_square_name(board, advice.move).text, reason);
    else
        app_notify(app, _("Try the marked square: %s"), reason);
    hold_as_hint(app);
}

ttt_refusal play_can_review(const App *app) {
    if (!ttt_match_is_over(&app->table.match)) return TTT_GAME_NOT_OVER;
    return ttt_match_is_blank(&app->table.match) ? TTT_NOTHING_PLAYED : TTT_ALLOWED;
}

/* The warning ticks still to come in this turn. They are closer together on a short clock. */
static int ticks_to_come(const ttt_match *match, ttt_time now) {
    int apart = match->move_ms <= TTT_CLASSIC_MOVE_MS ? 300 : 1000;
    return ttt_min(WARNING_TICKS, (ttt_match_time_left(match, now) - 1) / apart);
}

void play_warning_ticks(App *app, const ttt_match *match, ttt_time before) {
    if (ttt_match_deadline(match) != TTT_NEVER &&
        ticks_to_come(match, app->now) < ticks_to_come(match, before))
        app_play_sound(app, SOUND_TICK);
}

ttt_time play_next_clock_step(const ttt_match *match, ttt_time now) {
    ttt_time deadline = ttt_match_deadline(match);
    if (deadline == TTT_NEVER || deadline <= now) return TTT_NEVER;
    return deadline - (deadline - now - 1) / CLOCK_STEP_MS * CLOCK_STEP_MS;
}

static ttt_time reply_due(const App *app) {
    if (app->turn.reply == TTT_NO_CELL || app->place.page != PAGE_PLAY) return TTT_NEVER;
    bool watched = ttt_table_lone_person(&app->table) == TTT_NO_SEAT;
    return app->table.match.turn_began + (watched ? WATCHING_PAUSE_MS : REPLY_PAUSE_MS);
}

void play_pass_time(App *app, ttt_time before) {
    const ttt_match *match = &app->table.match;
    ttt_time deadline = ttt_table_deadline(&app->table);
    if (app->now >= reply_due(app)) {
        if (ttt_table_reply(&app->table, match->revision, app->turn.reply, app->now))
            follow_action(app, TTT_PLACE);
        app->turn.reply = TTT_NO_CELL;
    } else if (app->now >= deadline) {
        play_act(app, TTT_TIME_OUT, 0);
    } else if (deadline != TTT_NEVER) {
        play_warning_ticks(app, match, before);
    }
}

ttt_time play_next_wake(const App *app) {
    return ttt_sooner(play_next_clock_step(&app->table.match, app->now), reply_due(app));
}
