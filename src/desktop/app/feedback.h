/* What is seen and heard when a match changes, here or on a server. */
#ifndef TTT_APP_FEEDBACK_H
#define TTT_APP_FEEDBACK_H

#include "desktop/app/app.h"

/* A time so long before `now` that any motion which began then is over. */
ttt_time feedback_long_ago(ttt_time now);

/* Shows a board's marks as already drawn. */
void feedback_settle_marks(ttt_time placed_at[TTT_MAX_CELLS], ttt_time now);

/* Lets each mark that is new, or has come back, draw itself from now. */
void feedback_note_new_marks(ttt_time placed_at[TTT_MAX_CELLS], const ttt_position *before,
                             const ttt_position *after, ttt_time now);

/* Shows at its square why a move was refused, if it was, and says whether it was. */
bool feedback_refused(App *app, const ttt_position *position, int cell, ttt_refusal refusal);

/* After a move, says why it did not win if it has made a line that is too long. */
void feedback_explain_long_line(App *app, const ttt_position *position);

/* Sounds a match's result, or else the moves that it has gained or lost. `listener` is the seat of
 * the one player here, or TTT_NO_SEAT. */
void feedback_sound_change(App *app, const ttt_match *match, int gained, int listener);

/* The seconds until a clock starts, rounded up; 0 once it has, or if `starts_at` is TTT_NEVER. */
int feedback_countdown(ttt_time starts_at, ttt_time now);

/* At each step of a clock its digits change, and a warning tick may fall. */
void feedback_warning_ticks(App *app, const ttt_match *match, ttt_time before);
ttt_time feedback_next_clock_step(const ttt_match *match, ttt_time now);

#endif
