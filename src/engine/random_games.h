/* Uniform random games of Ultimate, for programs that time them. */
#ifndef TTT_ENGINE_RANDOM_GAMES_H
#define TTT_ENGINE_RANDOM_GAMES_H

#include "core/base.h"

/* Plays the same games from the empty board on every call, and returns their moves in all. */
uint64_t ttt_random_games(uint64_t count, bool portable);

#endif
