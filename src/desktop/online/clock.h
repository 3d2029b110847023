/* The player's side of a server's clock: being present, and the warning before it starts. */
#ifndef TTT_ONLINE_CLOCK_H
#define TTT_ONLINE_CLOCK_H

#include "desktop/app/app.h"

/* The seconds of the warning that are left, rounded up; 0 if there is none. */
int online_clock_countdown(const App *app);

/* Whether the clock could start behind the player's back. The window then closes the game's stream,
 * which tells the server that they have left. */
bool online_clock_must_be_left(const App *app);

/* Does whatever fell due between `before` and app->now. */
void online_clock_pass_time(App *app, ttt_time before);
ttt_time online_clock_next_wake(const App *app);

#endif
