/* Keeping the store in step with the app. */
#ifndef TTT_APP_AUTOSAVE_H
#define TTT_APP_AUTOSAVE_H

#include "desktop/app/app.h"

/* Takes the app's table and settings to be what the store has. */
void autosave_start(App *app);

/* Sends whatever has changed to be saved. Nothing else has to remember to save. */
void autosave_save_changes(App *app);
void autosave_save_table(App *app);

void autosave_note_window_size(App *app, Size size);
ttt_time autosave_next_wake(const App *app);

/* Notes whether the store has changes that it could not write. */
void autosave_plan_retry(App *app, const DiskResult *result);

#endif
