/* The player's place on the ladder, and the lesson that their first game offers. */
#ifndef TTT_APP_CLIMB_H
#define TTT_APP_CLIMB_H

#include "desktop/app/app.h"

/* Asks the store whenever another standing is wanted. Call it after the table has been saved. */
void climb_keep_up(App *app);
void climb_receive(App *app, const DiskResult *result);

/* NULL until it is known. */
const ttt_standing *climb_standing(const App *app);

/* The standing that the finished game on the board has led to, if that game is rated. */
const ttt_standing *climb_after_game(const App *app);

/* Who to suggest after the game on the board. False if nobody else. */
TTT_MUST_USE bool climb_next_opponent(const App *app, ttt_level *level);

/* TTT_NO_LESSON if none is on offer. */
int climb_offered_lesson(const App *app);

#endif
