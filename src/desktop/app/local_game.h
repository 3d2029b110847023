/* The game in play: actions, the clock, the computer's replies and hints, each with its sound. */
#ifndef TTT_APP_LOCAL_GAME_H
#define TTT_APP_LOCAL_GAME_H

#include "desktop/app/app.h"

/* Opens the play page on a table that has just been set, with its marks already drawn. */
void play_show_table(App *app);

/* Forgets the reply and hint of the turn before. */
void play_begin_turn(App *app);

void play_act(App *app, ttt_verb verb, int value);

/* Plays again what one withdrawal took back. */
void play_redo(App *app);

bool play_shows_coordinates(const App *app, ttt_board board);
void play_ask_for_hint(App *app);
void play_show_hint(App *app, ttt_advice advice);
TTT_MUST_USE ttt_refusal play_can_review(const App *app);

/* Does whatever fell due between `before` and app->now. */
void play_pass_time(App *app, ttt_time before);
ttt_time play_next_wake(const App *app);

/* For any match's board: shows its marks as already drawn. */
void play_settle_marks(ttt_time placed_at[TTT_MAX_CELLS], ttt_time now);

/* Lets each mark that is new, or has come back, draw itself from now. */
void play_note_new_marks(ttt_time placed_at[TTT_MAX_CELLS], const ttt_position *before,
                         const ttt_position *after, ttt_time now);

/* Like app_refused, for an action that may be a move on `cell`. */
bool play_refused(App *app, const ttt_position *position, int cell, ttt_refusal refusal);

/* Sounds any match's result, or else the moves that it has gained or lost. `listener` is the seat
 * of the one player here, or TTT_NO_SEAT. */
void play_sound_change(App *app, const ttt_match *match, int gained, int listener);

/* For any match's clock. At each step its digits change, and a warning tick may fall. */
void play_warning_ticks(App *app, const ttt_match *match, ttt_time before);
ttt_time play_next_clock_step(const ttt_match *match, ttt_time now);

#endif
