#include "engine/within.h"

#include <stdlib.h>

#include "engine/gravity/gravity.h"
#include "engine/rows/exact.h"
#include "engine/table.h"
#include "engine/ultimate/exact.h"

enum { TABLE_BITS = 18 };

struct ttt_within {
    ttt_effort effort;
    ttt_lookahead lookahead;
    ttt_fact facts[];
};

ttt_within *ttt_within_new(ttt_budget budget) {
    ttt_limit limit = ttt_limit_start(budget);
    size_t count = (size_t)1 << ttt_limit_table_bits(&limit, TABLE_BITS, sizeof(ttt_fact));
    ttt_within *within = calloc(1, sizeof *within + count * sizeof(ttt_fact));
    if (!within) return NULL;
    within->effort.limit = limit;
    within->lookahead.facts = (ttt_facts){within->facts, count, &within->effort};
    ttt_within_allow(within, budget.nodes ? budget.nodes : ENDLESS_NODES);
    return within;
}

void ttt_within_allow(ttt_within *within, uint64_t nodes) {
    effort_allow(&within->effort, nodes);
}

static ttt_exact_search *search_for(ttt_board board) {
    switch (ttt_engine_row_for(board).search) {
    case SEARCH_ROWS: return ttt_search_rows_exactly;
    case SEARCH_GRAVITY: return ttt_gravity_search_for(board).search;
    case SEARCH_ULTIMATE: return ttt_search_ultimate_exactly;
    default: return ttt_search_by_rules;
    }
}

ttt_finding ttt_wins_within(ttt_within *within, const ttt_position *position, ttt_side side,
                            int turns) {
    if (position->result != TTT_ONGOING || turns <= 0)
        return position->result == (ttt_result)side ? TTT_WINS : TTT_DOES_NOT_WIN;
    int plies = ttt_min(2 * turns - (position->turn == side), ttt_position_moves_left(position));
    bool wins = search_for(position->board)(&within->lookahead, position, side, plies);
    return within->effort.stopped ? TTT_UNDECIDED : wins ? TTT_WINS : TTT_DOES_NOT_WIN;
}
