/* Passes each message, edit and result to the part of the app that it is for. */
#ifndef TTT_INPUT_DISPATCH_H
#define TTT_INPUT_DISPATCH_H

#include "desktop/app/app.h"

/* `now` is when the message happened, which for queued input is a little in the past. */
void dispatch_message(App *app, Message message, ttt_time now);

/* `field` is the value of that field's MSG_FIELD. */
void dispatch_edit(App *app, int field, Edit edit);

void dispatch_disk_result(App *app, const DiskResult *result);

/* What the engine should be working on. An answer to anything else is dropped. */
Job job_wanted(const App *app);
void dispatch_answer(App *app, const Answer *answer);

/* When the app next needs MSG_TICK, or TTT_NEVER. */
ttt_time dispatch_next_wake(const App *app);

#endif
