/* The table of pages, and the state that each keeps. */
#ifndef TTT_PAGES_TABLE_H
#define TTT_PAGES_TABLE_H

#include "desktop/app/app.h"
#include "desktop/pages/confirm/page.h"
#include "desktop/pages/files/page.h"
#include "desktop/pages/help/page.h"
#include "desktop/pages/history/page.h"
#include "desktop/pages/learn/page.h"
#include "desktop/pages/lobby/page.h"
#include "desktop/pages/new_game/page.h"
#include "desktop/pages/players/page.h"
#include "desktop/pages/puzzle/page.h"
#include "desktop/pages/rankings/page.h"
#include "desktop/pages/review/page.h"
#include "desktop/pages/set_up/page.h"

typedef struct {
    NewGame new_game;
    Review review;
    SetUp set_up;
    Learn learn;
    Solver puzzle;
    Help help;
    History history;
    Players players;
    PlayerRecord record;
    OnlineRankings online_rankings;
    Files files;
    Deletion deletion;
    Lobby lobby;
} PageStates;

/* Clears the states, and fills in the table with them. */
void pages_start(PageRow rows[PAGE_COUNT], PageStates *states);

/* Fills `screen` with the page that is in sight. */
void build_screen(Screen *screen, const App *app, Size window, int offset);

#endif
