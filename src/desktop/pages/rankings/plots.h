/* How one person's rating and score have gone. */
#ifndef TTT_PAGES_RANKINGS_PLOTS_H
#define TTT_PAGES_RANKINGS_PLOTS_H

#include "desktop/widgets/widgets.h"

/* A level's title, or the word for people. */
const char *opponent_title(int opponent);

void add_score_plot(Screen *screen, const LevelRecord *record, int opponent, Box box);

/* For a standing that has games. */
void add_rating_plot(Screen *screen, const ttt_standing *standing, Box box);

#endif
