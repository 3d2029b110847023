/* A game on a server. */
#ifndef TTT_PAGES_GAME_REMOTE_H
#define TTT_PAGES_GAME_REMOTE_H

#include "desktop/pages/game/view.h"

extern const GameSource REMOTE_GAME;

#endif
