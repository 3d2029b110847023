/* The exact search for Ultimate, on bitboards. */
#ifndef TTT_ENGINE_ULTIMATE_EXACT_H
#define TTT_ENGINE_ULTIMATE_EXACT_H

#include "engine/generic/lookahead.h"

ttt_exact_search ttt_search_ultimate_exactly;

#endif
