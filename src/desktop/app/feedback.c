#include "desktop/app/feedback.h"

#include "core/lines.h"
#include "os/i18n.h"

enum { CLOCK_STEP_MS = 100, WARNING_TICKS = 3, LONG_AGO_MS = 60000 };

ttt_time feedback_long_ago(ttt_time now) {
    return now - LONG_AGO_MS;
}

void feedback_settle_marks(ttt_time placed_at[TTT_MAX_CELLS], ttt_time now) {
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) placed_at[cell] = feedback_long_ago(now);
}

void feedback_note_new_marks(ttt_time placed_at[TTT_MAX_CELLS], const ttt_position *before,
                             const ttt_position *after, ttt_time now) {
    for (int cell = 0; cell < ttt_board_cells(after->board); cell++)
        if (after->cells[cell] && after->cells[cell] != before->cells[cell]) placed_at[cell] = now;
}

bool feedback_refused(App *app, const ttt_position *position, int cell, ttt_refusal refusal) {
    if (refusal) app_notify_at(app, cell, _(ttt_move_refusal_text(position, cell, refusal)));
    return refusal != TTT_ALLOWED;
}

void feedback_explain_long_line(App *app, const ttt_position *position) {
    ttt_line lines[TTT_DIRECTIONS];
    if (position->result == TTT_ONGOING && !ttt_board_has_small_boards(position->board) &&
        ttt_lines_of_k_or_more(position, position->last, lines) > 0)
        app_notify_at(app, position->last, _("That line is too long to win"));
}

void feedback_sound_change(App *app, const ttt_match *match, int gained, int listener) {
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

int feedback_countdown(ttt_time starts_at, ttt_time now) {
    return starts_at != TTT_NEVER && now < starts_at ? (int)((starts_at - now + 999) / 1000) : 0;
}

/* The warning ticks still to come in this turn. They are closer together on a short clock. */
static int ticks_to_come(const ttt_match *match, ttt_time now) {
    int apart = match->move_ms <= TTT_CLASSIC_MOVE_MS ? 300 : 1000;
    return ttt_min(WARNING_TICKS, (ttt_match_time_left(match, now) - 1) / apart);
}

void feedback_warning_ticks(App *app, const ttt_match *match, ttt_time before) {
    if (ttt_match_deadline(match) != TTT_NEVER &&
        ticks_to_come(match, app->now) < ticks_to_come(match, before))
        app_play_sound(app, SOUND_TICK);
}

ttt_time feedback_next_clock_step(const ttt_match *match, ttt_time now) {
    ttt_time deadline = ttt_match_deadline(match);
    if (deadline == TTT_NEVER || deadline <= now) return TTT_NEVER;
    return deadline - (deadline - now - 1) / CLOCK_STEP_MS * CLOCK_STEP_MS;
}
