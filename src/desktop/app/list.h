/* The list that the open page shows, a pageful at a time. */
#ifndef TTT_APP_LIST_H
#define TTT_APP_LIST_H

#include "desktop/app/app.h"

/* Asks the disk for the pageful in sight. The caller may narrow the task's query. */
DiskTask *list_ask(App *app, ListKind kind);

/* Takes an answer, unless a later question has been asked. */
void list_receive(App *app, uint32_t serial, const Listing *listing);

bool list_has_selection(const App *app);

/* Goes to the first pageful, and asks again. */
void list_restart(App *app);

bool list_can_turn(const App *app, int step);

/* Takes MSG_SELECT, MSG_TURN and MSG_STEP_BOARD, and ignores the rest. */
void list_update(App *app, Message message);

#endif
