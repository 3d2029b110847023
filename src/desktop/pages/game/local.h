/* The game that is played at this window. */
#ifndef TTT_PAGES_GAME_LOCAL_H
#define TTT_PAGES_GAME_LOCAL_H

#include "desktop/pages/game/view.h"

extern const GameSource LOCAL_GAME;

#endif
