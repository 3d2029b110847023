/* The exact search for k in a row. Unlike the prover, it can show that no win is quick enough. */
#ifndef TTT_ENGINE_ROWS_EXACT_H
#define TTT_ENGINE_ROWS_EXACT_H

#include "engine/generic/lookahead.h"

ttt_exact_search ttt_search_rows_exactly;

#endif
