/* Keeping the store in step with the app, and the app with what errands bring back. */
#ifndef TTT_APP_AUTOSAVE_H
#define TTT_APP_AUTOSAVE_H

#include "desktop/app/app.h"

/* Takes the app's table and settings to be what the store has. */
void storage_start(App *app);

/* Sends whatever has changed to be saved. Nothing else has to remember to save. */
void storage_save_changes(App *app);
void storage_save_table(App *app);

void storage_note_window_size(App *app, Size size);
ttt_time storage_next_wake(const App *app);

void storage_receive(App *app, const Outcome *outcome);

#endif
