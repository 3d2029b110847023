#include "engine/ultimate/exact.h"

#include "engine/ultimate/appeal.h"

typedef struct {
    const ttt_grids *grids;
    ttt_facts *facts;
    int attacker;
} Search;

static uint64_t key_of(const Search *search, const ttt_bitboard *board) {
    uint64_t key = key_with(0, (uint64_t)(board->open << 2 | search->attacker << 1 | board->turn));
    for (int small = 0; small < TTT_SMALL_BOARDS; small += 3) {
        uint64_t word = 0;
        for (int i = small; i < small + 3; i++)
            word = word << 2 * TTT_PLACES | (uint64_t)board->marks[0][i] << TTT_PLACES |
                   board->marks[1][i];
        key = key_with(key, word);
    }
    return key;
}

/* Whether three small boards in a row are still to be had, with a move for each that is not won. */
static bool has_hope(const Search *search, const ttt_bitboard *board, int turns) {
    unsigned won = board->won[search->attacker], near = board->winnable[search->attacker];
    for (int i = 0; i < TTT_COUNT(TTT_GRID_LINES); i++) {
        unsigned lacking = TTT_GRID_LINES[i] & ~won;
        int moves = __builtin_popcount(lacking) + __builtin_popcount(lacking & ~near);
        if (!(lacking & ~board->live) && moves <= turns) return true;
    }
    return false;
}

static void bring_best_to_front(const Search *search, const ttt_bitboard *board, ttt_square *moves,
                                int count) {
    int best = 0, most = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int appeal = ttt_appeal(search->grids, board, moves[i]);
        if (appeal > most) best = i;
        most = ttt_max(most, appeal);
    }
    ttt_square front = moves[0];
    moves[0] = moves[best];
    moves[best] = front;
}

static bool attacker_wins(const Search *search, const ttt_bitboard *board, int plies) {
    bool attacking = board->turn == search->attacker;
    if (!board->open || !has_hope(search, board, (plies + attacking) / 2)) return false;
    if (ttt_bitboard_can_win(search->grids, board)) return attacking;
    if (plies < 2 + attacking || !effort_spend(search->facts->effort)) return false;
    uint64_t key = key_of(search, board), began = search->facts->effort->nodes;
    bool wins = false;
    if (facts_recall(search->facts, key, plies, &wins)) return wins;
    ttt_square moves[TTT_ULTIMATE_CELLS];
    wins = !attacking;
    for (int i = 0, count = ttt_bitboard_legal(board, moves); i < count && wins != attacking; i++) {
        bring_best_to_front(search, board, moves + i, count - i);
        ttt_bitboard next = *board;
        ttt_bitboard_play(search->grids, &next, moves[i]);
        wins = attacker_wins(search, &next, plies - 1);
    }
    facts_keep(search->facts, key, plies, wins, began);
    return wins;
}

bool ttt_search_ultimate_exactly(ttt_lookahead *lookahead, const ttt_position *position,
                                 ttt_side side, int plies) {
    Search search = {ttt_grids_get(), &lookahead->facts, side == TTT_SECOND};
    ttt_bitboard board = ttt_bitboard_from(search.grids, position);
    return attacker_wins(&search, &board, plies);
}
