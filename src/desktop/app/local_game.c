#include "desktop/app/local_game.h"

#include <string.h>

#include "desktop/app/feedback.h"
#include "desktop/app/navigation.h"
#include "os/i18n.h"

enum {
    REPLY_PAUSE_MS = 450, /* a move that lands at once is easily missed */
    WATCHING_PAUSE_MS = 700,
};

void local_game_begin_turn(App *app) {
    app->turn = (Turn){.reply = TTT_NO_CELL, .hint = {.move = TTT_NO_CELL}};
    app_dismiss_notice(app);
}

void local_game_show(App *app) {
    navigation_close_all(app);
    feedback_settle_marks(app->placed_at, app->now);
    app->ended_at = feedback_long_ago(app->now);
    local_game_begin_turn(app);
}

void local_game_play_on(App *app, ttt_table game, Practice practice) {
    ttt_table_play_on(&app->table, &game, practice.from, app->now);
    app->practice = practice;
    app->practice.game_number = app->table.game_number;
    local_game_show(app);
}

bool local_game_is_practice(const App *app) {
    const ttt_table *table = &app->table;
    return table->notes & TTT_PRACTICE && table->game_number == app->practice.game_number &&
           table->match.position.count >= app->practice.from;
}

static void follow_action(App *app, ttt_verb verb) {
    const ttt_match *match = &app->table.match;
    local_game_begin_turn(app);
    app->ended_at = app->now;
    if (verb == TTT_PLACE) {
        app->placed_at[match->position.last] = app->now;
        feedback_explain_long_line(app, &match->position);
    }
    feedback_sound_change(app, match,
                          verb == TTT_WITHDRAW ? -1 : verb == TTT_PLACE || verb == TTT_TAKE_SIDE,
                          ttt_table_lone_person(&app->table));
}

/* Several withdrawals in a row keep the line from before the first. */
static ttt_sequence line_to_redo(const App *app) {
    const ttt_match *match = &app->table.match;
    ttt_sequence line = {.count = match->position.count};
    memcpy(line.moves, match->moves, sizeof line.moves);
    return app->turn.redo.count > line.count ? app->turn.redo : line;
}

/* Only a key or a square can be refused here: a button that would be is grey and sends nothing. */
void local_game_act(App *app, ttt_verb verb, int value) {
    ttt_sequence line = line_to_redo(app);
    ttt_position before = app->table.match.position;
    ttt_refusal refusal = ttt_table_apply(&app->table, (ttt_action){verb, value}, app->now);
    if (verb == TTT_PLACE ? feedback_refused(app, &before, value, refusal)
                          : app_refused(app, refusal))
        return;
    feedback_note_new_marks(app->placed_at, &before, &app->table.match.position, app->now);
    follow_action(app, verb);
    int count = app->table.match.position.count;
    bool same_way = verb == TTT_PLACE && count <= line.count && line.moves[count - 1] == value;
    if (verb == TTT_WITHDRAW || same_way) app->turn.redo = line;
}

static bool redo_move(App *app) {
    ttt_table *table = &app->table;
    ttt_sequence line = app->turn.redo;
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
void local_game_redo(App *app) {
    if (!redo_move(app))
        app_notify(app, "%s", _("There is no withdrawn move to redo"));
    else if (ttt_table_lone_person(&app->table) != TTT_NO_SEAT)
        while (ttt_table_awaits_computer(&app->table) && redo_move(app)) continue;
}

void local_game_ask_for_hint(App *app) {
    if (!app_refused(app, ttt_table_can_hint(&app->table))) app->turn.wants_hint = true;
}

static Job table_job(const ttt_table *table, JobKind kind) {
    const ttt_match *match = &table->match;
    return (Job){.key = {kind, match->revision, match->position.count},
                 .position = match->position,
                 .level = table->seats[ttt_match_turn(match)].level,
                 .swapping = match->swapping,
                 .budget = ttt_table_budget(table)};
}

Job local_game_job(const App *app) {
    if (app->turn.wants_hint) return table_job(&app->table, JOB_HINT);
    if (ttt_table_awaits_computer(&app->table) && app->turn.reply == TTT_NO_CELL)
        return table_job(&app->table, JOB_MOVE);
    return (Job){0};
}

void local_game_take_answer(App *app, const Answer *answer) {
    if (answer->key.kind == JOB_MOVE) {
        app->turn.reply = answer->thought.move;
        return;
    }
    app->turn.wants_hint = false;
    app->turn.hint = answer->hint;
    app->table.notes |= TTT_HINTED;
}

bool local_game_shows_threats(const App *app) {
    return app->settings.threats && ttt_table_can_hint(&app->table) == TTT_ALLOWED;
}

/* To see that nothing is threatened is help too. */
void local_game_note_threats(App *app) {
    if (local_game_shows_threats(app) && app->table.match.position.marks > 1)
        app->table.notes |= TTT_HINTED;
}

ttt_refusal local_game_can_review(const App *app) {
    if (!ttt_match_is_over(&app->table.match)) return TTT_GAME_NOT_OVER;
    return ttt_match_is_blank(&app->table.match) ? TTT_NOTHING_PLAYED : TTT_ALLOWED;
}

/* A first turn that has yet to begin is the countdown. A move made during it counts. */
void local_game_count_down(App *app) {
    if (app->table.match.mode != TTT_COMPETITIVE) return;
    app->table.match.turn_began = app->now + TTT_COUNTDOWN_MS;
    app_play_sound(app, SOUND_TICK);
}

void local_game_give_up_clock(App *app) {
    if (ttt_match_deadline(&app->table.match) == TTT_NEVER) return;
    app->table.match.mode = TTT_PEACEFUL;
    local_game_act(app, TTT_START_OVER, 0);
}

ttt_time local_game_starts_at(const App *app) {
    const ttt_match *match = &app->table.match;
    return ttt_match_deadline(match) == TTT_NEVER ? TTT_NEVER : match->turn_began;
}

ttt_time local_game_reply_due(const App *app) {
    if (app->turn.reply == TTT_NO_CELL) return TTT_NEVER;
    bool watched = ttt_table_lone_person(&app->table) == TTT_NO_SEAT;
    return app->table.match.turn_began + (watched ? WATCHING_PAUSE_MS : REPLY_PAUSE_MS);
}

void local_game_reply_if_due(App *app) {
    if (app->now < local_game_reply_due(app)) return;
    if (ttt_table_reply(&app->table, app->table.match.revision, app->turn.reply, app->now))
        follow_action(app, ttt_action_of_reply(app->turn.reply).verb);
    app->turn.reply = TTT_NO_CELL;
}

void local_game_run_clock(App *app, ttt_time before) {
    ttt_time deadline = ttt_table_deadline(&app->table), starts_at = local_game_starts_at(app);
    if (app->now >= deadline)
        local_game_act(app, TTT_TIME_OUT, 0);
    else if (feedback_countdown(starts_at, app->now) < feedback_countdown(starts_at, before))
        app_play_sound(app, SOUND_TICK);
    else if (deadline != TTT_NEVER)
        feedback_warning_ticks(app, &app->table.match, before);
}
