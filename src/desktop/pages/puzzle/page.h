/* Solving puzzles, one after another. A lesson is a run of them too. */
#ifndef TTT_PAGES_PUZZLE_PAGE_H
#define TTT_PAGES_PUZZLE_PAGE_H

#include "desktop/pages/puzzle/solver.h"

extern const PageType PUZZLE_PAGE;

#endif
